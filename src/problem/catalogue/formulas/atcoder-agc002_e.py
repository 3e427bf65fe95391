# Play is a walk on the Young diagram of the piles, and the winner is the same all along a diagonal.
def first_wins():
    piles = sorted(a, reverse=True)
    side = sum(pile > i for i, pile in enumerate(piles))
    width = sum(pile >= side for pile in piles)
    return (piles[side - 1] - side) % 2 == 1 or (width - side) % 2 == 1
