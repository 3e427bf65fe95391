# Slide one of two tokens along an edge. For how many subsets of the edges does the first player win?
def moves(subset, token):
    for i in range(m):
        if subset >> i & 1 and x[i] == token:
            yield subset, y[i]

def answer():
    return sum(wins(parts([(subset, 1), (subset, 2)])) for subset in range(2**m)) % (10**9 + 7)
