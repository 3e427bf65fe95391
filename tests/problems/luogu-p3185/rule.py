# Take a bean from bottle i, and put one in each of two later bottles j <= k. Each bean is a game of its own.
# Print the least winning move, and how many there are.
def moves(i):
    for j in range(i + 1, n):
        for k in range(j, n):
            yield parts([j, k])

def answer():
    total = sg(parts(i for i in range(n) for _ in range(beans[i])))
    winning = [
        (i, j, k)
        for i in range(n) if beans[i] > 0
        for j in range(i + 1, n)
        for k in range(j, n)
        if total == sg(parts([i, j, k]))
    ]
    i, j, k = min(winning, default=(-1, -1, -1))
    return f"{i} {j} {k}\n{len(winning)}"
