# Take a stone from under the token, then move the token along an edge. From which vertices does the first player win?
def neighbours():
    near = [[] for _ in range(n + 1)]
    for x, y in zip(u, v):
        near[x].append(y)
        near[y].append(x)
    return near

near = neighbours()

def moves(stones, token):
    if stones[token - 1] > 0:
        after = stones[:]
        after[token - 1] -= 1
        for vertex in near[token]:
            yield after, vertex

def answer():
    return [vertex for vertex in range(1, n + 1) if wins((a, vertex))]
