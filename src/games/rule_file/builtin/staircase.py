# Staircase Nim: move stones one stair down. From the first stair they leave the game.
# Options: --layout 'k piles[k]'
def moves(piles):
    for stair, pile in enumerate(piles):
        for moved in range(1, pile + 1):
            after = piles.copy()
            after[stair] -= moved
            if stair > 0:
                after[stair - 1] += moved
            yield after
