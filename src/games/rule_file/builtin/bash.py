# Bash's game: take 1 to `most` stones from a pile.
# Options: --layout 'pile most'
def moves(pile):
    for take in range(1, min(most, pile) + 1):
        yield pile - take
