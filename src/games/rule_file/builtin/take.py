# Take `least` to `most` stones from one pile.
# Options: --layout 'least most k piles[k]'
def moves(pile):
    for take in range(least, min(most, pile) + 1):
        yield pile - take
