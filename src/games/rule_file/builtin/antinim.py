# Anti-Nim: take any number of stones from one pile. Who cannot move wins.
# Options: --layout 'k piles[k]'
def moves(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            yield piles[:i] + [left] + piles[i + 1:]

def wins_at_end(piles):
    return True
