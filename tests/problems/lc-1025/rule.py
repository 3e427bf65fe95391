# Subtract a divisor of n that is less than n.
def moves(n):
    for d in range(1, n):
        if n % d == 0:
            yield n - d
