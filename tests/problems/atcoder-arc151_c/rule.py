# Write 0 or 1 in an empty cell, so that no two neighbours are equal.
EMPTY = -1

def moves(row):
    for i in range(1, len(row) - 1):
        for digit in (0, 1):
            if row[i] == EMPTY and digit not in (row[i - 1], row[i + 1]):
                yield row[:i] + [digit] + row[i + 1:]

def start():
    row = [EMPTY] * (n + 2)  # with a spare cell at each end
    for cell, digit in zip(x, y):
        row[cell] = digit
    return row

def valid():
    return all(x[i] + 1 < x[i + 1] or y[i] != y[i + 1] for i in range(m - 1))
