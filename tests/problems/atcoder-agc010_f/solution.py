# A vertex wins if a neighbour with fewer stones loses.
n = int(input())
height = [0, *map(int, input().split())]
edges = [sorted(map(int, input().split()), key=height.__getitem__) for _ in range(n - 1)]
won = set()
for low, high in sorted(edges, key=lambda edge: height[edge[1]]):
    if height[low] < height[high] and low not in won:
        won.add(high)
print(*sorted(won))
