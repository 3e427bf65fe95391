# Wythoff's game: take any number from one of two piles, or the same number from both.
# Options: --layout 'a b'
def moves(a, b):
    for take in range(1, a + 1):
        yield a - take, b
    for take in range(1, b + 1):
        yield a, b - take
    for take in range(1, min(a, b) + 1):
        yield a - take, b - take
