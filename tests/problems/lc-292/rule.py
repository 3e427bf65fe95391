# Take 1, 2 or 3 stones.
def moves(n):
    return [n - take for take in (1, 2, 3) if take <= n]
