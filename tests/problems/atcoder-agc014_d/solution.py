# The second player wins if the tree has a perfect matching, which is found from the leaves up.
n = int(input())
adjacent = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    p, q = map(int, input().split())
    adjacent[p].append(q)
    adjacent[q].append(p)
order = [(1, 0)]
for node, parent in order:
    order += [(child, node) for child in adjacent[node] if child != parent]
matched = {0}
for node, parent in reversed(order):
    if node not in matched and parent not in matched:
        matched |= {node, parent}
print("Second" if len(matched) == n + 1 else "First")
