# Fibonacci Nim: take at most `factor` times the last take. The first take is not the whole pile.
# Options: --layout 'pile' --with factor=2
def moves(left, quota):
    for take in range(1, quota + 1):
        yield left - take, min(left - take, factor * take)

def start():
    return pile, pile - 1
