# Take the coins of one vertex of a tree. Every other coin then moves one edge towards it.
@cache
def towards(root):
    step = [0] * (n + 1)
    queue = [root]
    for vertex in queue:
        for x, y in zip(u + v, v + u):
            if x == vertex and y != step[vertex]:
                step[y] = vertex
                queue.append(y)
    return step

def moves(coins):
    for root in coins:
        yield distinct(towards(root)[vertex] for vertex in coins if vertex != root)

def start():
    return list(range(1, n + 1))
