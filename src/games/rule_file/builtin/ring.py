# Take adjacent stones from a ring, as many as a number in `takes`. That leaves a row, which may fall in two.
# Options: --layout 's takes[s] k piles[k]'
allowed = distinct(takes)

def moves(stones, is_ring):
    for take in allowed:
        rest = stones - take
        if not is_ring:
            for small in range(rest // 2 + 1):
                yield parts([(small, False), (rest - small, False)])
        elif rest >= 0:
            yield rest, False

def start():
    return parts((pile, True) for pile in piles)
