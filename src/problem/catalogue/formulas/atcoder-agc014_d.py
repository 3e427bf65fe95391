# Black wins if the tree has a perfect matching: then exactly half of its subtrees have an odd size.
def first_wins():
    near = [[] for _ in range(n + 1)]
    for x, y in zip(u, v):
        near[x].append(y)
        near[y].append(x)
    parent = [0] * (n + 1)
    order = [1]
    for vertex in order:
        for child in near[vertex]:
            if child != parent[vertex]:
                parent[child] = vertex
                order.append(child)
    size = [1] * (n + 1)
    for vertex in reversed(order):
        size[parent[vertex]] += size[vertex]
    return 2 * sum(size[vertex] % 2 for vertex in order) != n
