# Lower a tower to a proper divisor of its height.
def moves(height):
    yield from divisors(height)[:-1]
