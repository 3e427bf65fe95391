# A subtraction game: take from one pile a number of stones that is in `takes`.
# Options: --layout 's takes[s] k piles[k]'
allowed = distinct(takes)

def moves(pile):
    for take in allowed:
        if take <= pile:
            yield pile - take
