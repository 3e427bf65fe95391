# A tower is worth its odd prime factors, and 1 more if it is even.
def worth(height):
    result = 1 - height % 2
    height //= height & -height
    p = 3
    while p * p <= height:
        if height % p:
            p += 2
        else:
            height //= p
            result += 1
    return result + (height > 1)


for _ in range(int(input())):
    input()
    total = 0
    for tower in input().split():
        total ^= worth(int(tower))
    print(1 if total else 2)
