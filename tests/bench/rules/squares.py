# Take a square number of stones from one pile.
def moves(pile):
    for root in range(1, isqrt(pile) + 1):
        yield pile - root * root
