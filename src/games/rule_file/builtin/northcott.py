# Northcott's game: in one row, slide your piece towards the other one, which it cannot pass.
# A retreat is undone by following it, so only advances count, and a row is the gap between its pieces.
# Options: --layout 'k {a b}[k]'
def moves(gap):
    yield from range(gap)

def start():
    return parts(abs(first - second) - 1 for first, second in zip(a, b))

def valid():
    return all(first != second for first, second in zip(a, b))
