# Take any number of stones from one pile, but keep the piles in non-decreasing order.
# Options: --layout 'k piles[k]'
def moves(piles):
    for i, pile in enumerate(piles):
        for left in range(piles[i - 1] if i > 0 else 0, pile):
            yield piles[:i] + [left] + piles[i + 1:]

def valid():
    return piles == sorted(piles)
