# Take one stone. A move that leaves two equal piles loses, so nobody makes it.
def moves(a):
    for i, pile in enumerate(a):
        after = sorted(a[:i] + [pile - 1] + a[i + 1:])
        if pile > 0 and after == distinct(after):
            yield after
