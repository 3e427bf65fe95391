# Grundy's game: split a pile into two unequal piles.
# Options: --layout 'k piles[k]'
def moves(pile):
    for small in range(1, (pile + 1) // 2):
        yield parts([small, pile - small])
