# Take the numbers in turn. The second player wins if the totals differ by a multiple of 3.
def moves(left, lead, is_first):
    for i, number in enumerate(left):
        yield left[:i] + left[i + 1:], -(lead + number) % 3, not is_first

def wins_at_end(left, lead, is_first):
    return (lead != 0) == is_first

def start():
    return a, 0, True
