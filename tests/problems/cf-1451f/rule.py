# Lower a cell, and then set the other cells of a path that goes right and down from it to any numbers.
# The statement has no limit on those numbers, but a search needs one.
limit = 2 ** max(max(row) for row in a).bit_length()

def with_cell(grid, i, j, number):
    copy = [row[:] for row in grid]
    copy[i][j] = number
    return copy

def paths_from(grid, i, j):
    yield grid
    for r, c in ((i + 1, j), (i, j + 1)):
        if r < n and c < m:
            for number in range(limit):
                yield from paths_from(with_cell(grid, r, c, number), r, c)

def moves(a):
    for i, j in product(range(n), range(m)):
        for lower in range(a[i][j]):
            yield from paths_from(with_cell(a, i, j, lower), i, j)
