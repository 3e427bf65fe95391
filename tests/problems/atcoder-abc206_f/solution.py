# The SG value of each window, the short ones first.
for _ in range(int(input())):
    intervals = [tuple(map(int, input().split())) for _ in range(int(input()))]
    value = [[0] * 101 for _ in range(101)]
    for width in range(1, 100):
        for a in range(1, 101 - width):
            b = a + width
            seen = {value[a][p] ^ value[q][b] for p, q in intervals if a <= p and q <= b}
            value[a][b] = min(set(range(len(seen) + 1)) - seen)
    print("Alice" if value[1][100] else "Bob")
