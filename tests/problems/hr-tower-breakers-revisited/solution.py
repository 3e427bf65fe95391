# Nim on the counts of prime factors.
for _ in range(int(input())):
    input()
    total = 0
    for rest in map(int, input().split()):
        count, p = 0, 2
        while p * p <= rest:
            if rest % p:
                p += 1
            else:
                rest //= p
                count += 1
        total ^= count + (rest > 1)
    print(1 if total else 2)
