# Take one stone, but not from the pile that the opponent just took from.
def moves(piles, last):
    for i, pile in enumerate(piles):
        if pile > 0 and i != last:
            yield piles[:i] + [pile - 1] + piles[i + 1:], i

def start():
    return a, -1
