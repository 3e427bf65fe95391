# Choose an interval [l, r) that meets none chosen so far. A state is a free window.
def moves(low, high):
    for left, right in zip(l, r):
        if low <= left and right <= high:
            yield parts([(low, left), (right, high)])

def start():
    return 1, 100
