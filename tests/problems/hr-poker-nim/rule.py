# Nim, where each player may also add chips to each pile, at most k times. Who takes the last chip wins.
MOST_ADDED = 2  # the statement has no limit, but a search needs one

def changed(numbers, i, by):
    return numbers[:i] + [numbers[i] + by] + numbers[i + 1:]

def moves(piles, my_adds, their_adds):
    if not any(piles):
        return
    for i, pile in enumerate(piles):
        for taken in range(pile, 0, -1):
            yield changed(piles, i, -taken), their_adds, my_adds
    for i, adds in enumerate(my_adds):
        if adds > 0:
            for added in range(1, MOST_ADDED + 1):
                yield changed(piles, i, added), their_adds, changed(my_adds, i, -1)

def start():
    return c, [k] * n, [k] * n
