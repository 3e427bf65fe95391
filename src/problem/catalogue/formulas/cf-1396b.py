# A pile with more than half of the stones wins. Otherwise all stones are taken.
def first_wins():
    return 2 * max(a) > sum(a) or sum(a) % 2 == 1
