# Take one stone, from another pile than the opponent has just used.
def moves(piles, blocked):
    for i in range(len(piles)):
        if i != blocked and piles[i] > 0:
            after = piles.copy()
            after[i] -= 1
            yield after, i

def start():
    return a, -1
