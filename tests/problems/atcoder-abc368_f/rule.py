# Replace a number by a divisor of it other than itself.
def moves(number):
    for d in divisors(number):
        if d != number:
            yield d
