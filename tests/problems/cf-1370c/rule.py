# Divide by an odd divisor greater than 1, or subtract 1 from a number greater than 1.
def moves(n):
    for d in divisors(n):
        if d > 1 and d % 2 == 1:
            yield n // d
    if n > 1:
        yield n - 1
