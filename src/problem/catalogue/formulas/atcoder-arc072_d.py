# The P-positions are those with |x - y| <= 1.
def first_wins():
    return abs(x - y) > 1
