# Remove a largest pile, or one stone from every pile. Who takes the last stone loses.
def moves(a):
    if a:
        yield sorted(a)[:-1]
        yield [pile - 1 for pile in a if pile > 1]

def wins_at_end(a):
    return True
