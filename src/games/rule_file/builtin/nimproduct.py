# No game: the nim product of a and b, from its definition.
# Options: --layout 'a b'
@cache
def times(x, y):
    return mex(times(p, y) ^ times(x, q) ^ times(p, q) for p in range(x) for q in range(y))

def answer():
    return times(a, b)
