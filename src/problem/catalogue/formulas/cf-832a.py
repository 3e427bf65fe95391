# The game always has n // k moves.
def value(n):
    return n // k % 2
