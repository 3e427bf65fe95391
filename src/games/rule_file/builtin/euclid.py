# Euclid's game: take a multiple of the smaller number from the larger. The game ends at a 0.
# Options: --layout 'a b'
def moves(a, b):
    if a > 0 and b > 0:
        for times in range(1, a // b + 1):
            yield a - times * b, b
        for times in range(1, b // a + 1):
            yield a, b - times * a
