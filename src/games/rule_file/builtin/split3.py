# Take any number of stones from one pile, or split a pile in three.
# Options: --layout 'k piles[k]'
def moves(pile):
    yield from range(pile)
    for small in range(1, pile // 3 + 1):
        for middle in range(small, (pile - small) // 2 + 1):
            yield parts([small, middle, pile - small - middle])
