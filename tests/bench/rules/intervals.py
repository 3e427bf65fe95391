# Choose a half-open interval that meets none chosen so far.
def moves(low, high):
    for left, right in zip(lefts, rights):
        if low <= left and right <= high:
            yield parts([(low, left), (right, high)])

def start():
    return 0, end
