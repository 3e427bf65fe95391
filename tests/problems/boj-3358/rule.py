# Take 1, k or l coins.
def moves(pile):
    for take in (1, k, l):
        if take <= pile:
            yield pile - take
