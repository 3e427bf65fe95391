# Added chips can be taken back at once, so this is Nim.
def first_wins():
    return xor(c) != 0
