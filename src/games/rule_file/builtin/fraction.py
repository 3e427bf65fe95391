# Take 1 to pile // divisor stones from one pile.
# Options: --layout 'divisor k piles[k]'
def moves(pile):
    for take in range(1, pile // divisor + 1):
        yield pile - take
