# Nim on the counts of prime factors.
count = [0] * 100001
for p in range(2, len(count)):
    if count[p] == 0:
        for multiple in range(p, len(count), p):
            count[multiple] = count[multiple // p] + 1
input()
total = 0
for a in input().split():
    total ^= count[int(a)]
print("Anna" if total else "Bruno")
