# Take stones from exactly half of the piles, any positive number from each.
def lowered(piles, count):
    """Every way to lower this many of the piles."""
    if count == 0:
        yield piles
    elif len(piles) >= count:
        for rest in lowered(piles[1:], count - 1):
            for left in range(piles[0]):
                yield [left] + rest
        for rest in lowered(piles[1:], count):
            yield [piles[0]] + rest

def moves(a):
    for piles in lowered(a, len(a) // 2):
        yield sorted(piles)

def valid():
    return n % 2 == 0
