# A bean's value depends on how many bottles come after it.
from itertools import combinations_with_replacement

worth = []
for _ in range(21):
    seen = {p ^ q for p in worth for q in worth}
    worth.append(min(set(range(len(seen) + 1)) - seen))
for _ in range(int(input())):
    size = int(input())
    counts = list(map(int, input().split()))
    value = worth[:size][::-1]
    whole = 0
    for bottle in range(size):
        whole ^= value[bottle] * (counts[bottle] % 2)
    triples = combinations_with_replacement(range(size), 3)
    good = [(p, q, r) for p, q, r in triples if p < q and counts[p] and value[p] ^ value[q] ^ value[r] == whole]
    print(*(good[0] if good else [-1] * 3))
    print(len(good))
