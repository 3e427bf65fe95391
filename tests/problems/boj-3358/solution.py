import sys

k, l, _, *towers = map(int, sys.stdin.read().split())
losing = set()
for coins in range(max(towers) + 1):
    if losing.isdisjoint((coins - 1, coins - k, coins - l)):
        losing.add(coins)
print("".join("B" if coins in losing else "A" for coins in towers))
