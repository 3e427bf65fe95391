# Multi-SG: take any number of stones from one pile, or split a pile of more than 2 in two.
# Options: --layout 'k piles[k]'
def moves(pile):
    yield from range(pile)
    if pile > 2:
        for small in range(1, pile // 2 + 1):
            yield parts([small, pile - small])
