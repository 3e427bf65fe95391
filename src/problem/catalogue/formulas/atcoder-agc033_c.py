# A move shortens the diameter by 1 or 2 edges, so the P-positions are the diameters of the form 3k + 1.
def distances(source):
    near = [[] for _ in range(n + 1)]
    for x, y in zip(u, v):
        near[x].append(y)
        near[y].append(x)
    distance = [-1] * (n + 1)
    distance[source] = 0
    queue = [source]
    for vertex in queue:
        for other in near[vertex]:
            if distance[other] < 0:
                distance[other] = distance[vertex] + 1
                queue.append(other)
    return distance

def first_wins():
    from_first = distances(1)
    end = from_first.index(max(from_first))
    return max(distances(end)) % 3 != 1
