# Every move lowers x + y, so the table is filled by diagonals.
losing = set()
for x, y in sorted(((x, y) for x in range(1, 16) for y in range(1, 16)), key=sum):
    if not losing & {(x - 2, y + 1), (x - 2, y - 1), (x + 1, y - 2), (x - 1, y - 2)}:
        losing.add((x, y))
for _ in range(int(input())):
    print("Second" if tuple(map(int, input().split())) in losing else "First")
