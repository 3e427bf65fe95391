# Count the subsets in which vertices 1 and 2 have one SG value, by peeling off the vertices of value 0.
n, m = map(int, input().split())
targets = [0] * n
for _ in range(m):
    p, q = map(int, input().split())
    targets[p - 1] |= 1 << q - 1
ways = [1] + [0] * (2**n - 1)
for vertices in range(1, 2**n):
    zeros = vertices
    while zeros:
        if zeros & 3 in (0, 3):
            rest = vertices - zeros
            count = ways[rest]
            for node in range(n):
                if zeros >> node & 1:
                    count <<= bin(targets[node] & rest).count("1")
                elif rest >> node & 1:
                    count *= 2 ** bin(targets[node] & zeros).count("1") - 1
            ways[vertices] += count
        zeros = (zeros - 1) & vertices
print((2**m - ways[-1]) % (10**9 + 7))
