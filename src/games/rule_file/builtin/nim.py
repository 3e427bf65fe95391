# Nim: take any number of stones from one pile.
# Options: --layout 'k piles[k]'
def moves(pile):
    yield from range(pile)
