# Take a stone from under the token, then move the token along an edge. From which vertices does the first player win?
# A vertex wins if a neighbour with fewer stones loses.
def answer():
    is_won = [False] * (n + 1)
    for stones, vertex, other in sorted((a[x - 1], x, y) for x, y in zip(u + v, v + u)):
        if a[other - 1] < stones and not is_won[other]:
            is_won[vertex] = True
    return [vertex for vertex in range(1, n + 1) if is_won[vertex]]
