# The SG value of a tree is 0 for two vertices, 1 for an odd number of them, and else 2.
def first_wins():
    return xor(2 - size % 2 for size in m if size != 2) != 0
