# Slide one of two tokens along an edge. For how many subsets of the edges does the first player win?
# He loses if vertices 1 and 2 have one SG value. Count those subsets by peeling off the vertices of value 0.
MOD = 10**9 + 7
TOKENS = 0b11

def answer():
    targets = [0] * n
    for source, target in zip(x, y):
        targets[source - 1] |= 1 << (target - 1)
    ones = [popcount(vertices) for vertices in range(2**n)]
    lost = [1] + [0] * (2**n - 1)
    for vertices in range(1, 2**n):
        zeros = vertices
        while zeros:
            rest = vertices - zeros
            if (zeros & TOKENS) in (0, TOKENS) and lost[rest]:
                ways = lost[rest]
                for i in range(n):
                    if zeros >> i & 1:
                        ways = (ways << ones[targets[i] & rest]) % MOD
                    elif rest >> i & 1:
                        ways = ways * ((1 << ones[targets[i] & zeros]) - 1) % MOD
                lost[vertices] = (lost[vertices] + ways) % MOD
            zeros = (zeros - 1) & vertices
    return (pow(2, m, MOD) - lost[-1]) % MOD
