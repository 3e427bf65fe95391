# A tree of 2 vertices is worth 0, an odd one 1, and any other 2.
for _ in range(int(input())):
    total = 0
    for _ in range(int(input())):
        size = int(input().split()[0])
        total ^= 0 if size == 2 else 2 - size % 2
    print("BOB" if total else "BEN")
