# Subtract a divisor of the number, but not 1 or the number itself.
def moves(n):
    for d in divisors(n)[1:-1]:
        yield n - d
