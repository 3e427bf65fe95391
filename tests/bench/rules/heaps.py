# Take any number of stones from one of two heaps, or the same number from both.
def moves(a, b):
    for take in range(1, a + 1):
        yield a - take, b
    for take in range(1, b + 1):
        yield a, b - take
    for take in range(1, min(a, b) + 1):
        yield a - take, b - take

def answer():
    return sg((x, y))
