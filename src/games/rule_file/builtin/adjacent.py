# Take adjacent stones from a row, as many as a number in `takes`. The row may fall in two.
# Options: --layout 's takes[s] k piles[k]'
allowed = distinct(takes)

def moves(row):
    for take in allowed:
        for small in range((row - take) // 2 + 1):
            yield parts([small, row - take - small])
