# The first player loses if the diameter is 1 more than a multiple of 3.
n = int(input())
adjacent = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    p, q = map(int, input().split())
    adjacent[p].append(q)
    adjacent[q].append(p)


def farthest(source):
    order = [(source, 0, 0)]
    for node, parent, distance in order:
        order += [(child, node, distance + 1) for child in adjacent[node] if child != parent]
    return order[-1]


print("Second" if farthest(farthest(1)[0])[2] % 3 == 1 else "First")
