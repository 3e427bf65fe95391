# Retrograde analysis from the first cell.
import sys

n, count, *rest = map(int, sys.stdin.read().split())
sizes = [rest[:count], rest[count + 1 :]]
result = [["Lose"] + ["Loop"] * (n - 1) for _ in sizes]
escapes = [[len(own)] * n for own in sizes]
queue = [(0, 0), (1, 0)]
for who, at in queue:
    mover = who ^ 1
    for size in sizes[mover]:
        source = (at - size) % n
        escapes[mover][source] -= 1
        if result[mover][source] == "Loop" and (result[who][at] == "Lose" or escapes[mover][source] == 0):
            result[mover][source] = "Win" if result[who][at] == "Lose" else "Lose"
            queue.append((mover, source))
for line in result:
    print(*line[1:])
