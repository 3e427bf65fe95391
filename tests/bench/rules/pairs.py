# Remove two vertices that an edge joins.
edges = [1 << a | 1 << b for a, b in zip(u, v)]

def moves(left):
    for edge in edges:
        if left & edge == edge:
            yield left ^ edge

def answer():
    return sg((1 << n) - 1)
