# Take 1, 2 or `jump` stones from a pile.
# Options: --layout 'pile jump'
def moves(pile):
    for take in distinct([1, 2, jump]):
        if take <= pile:
            yield pile - take
