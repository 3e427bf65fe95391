# Nim, where each pair stands for the piles x, x + 1, ..., x + m - 1.
def moves(pile):
    yield from range(pile)

def start():
    return parts(first + i for first, count in zip(x, m) for i in range(count))
