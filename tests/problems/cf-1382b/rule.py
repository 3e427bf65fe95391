# Take any number of stones from the leftmost pile that has some.
def moves(a):
    if a:
        yield a[1:]
        for left in range(1, a[0]):
            yield [left] + a[1:]
