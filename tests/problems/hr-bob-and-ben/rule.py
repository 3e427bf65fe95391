# Remove a vertex of a forest. Unless it has exactly one edge, its whole tree goes with it.
def moves(vertices, edges):
    for v in vertices:
        kept = [edge for edge in edges if v not in edge]
        if len(kept) == len(edges) - 1:
            yield [w for w in vertices if w != v], kept
        else:
            yield [], []

def tree(size, divisor):
    return list(range(1, size + 1)), [(j + 1, max(1, j // divisor)) for j in range(1, size)]

def start():
    return parts(tree(size, divisor) for size, divisor in zip(m, k))
