# lead[i] is how many more stones the player to move gets from a pile of i.
n, _ = map(int, input().split())
sizes = list(map(int, input().split()))
lead = [0]
for pile in range(1, n + 1):
    lead.append(max(size - lead[pile - size] for size in sizes if size <= pile))
print((n + lead[n]) // 2)
