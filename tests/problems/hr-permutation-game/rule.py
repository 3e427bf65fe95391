# Delete one element of a permutation. Who leaves an increasing sequence wins.
def is_increasing(numbers):
    return all(a < b for a, b in zip(numbers, numbers[1:]))

def moves(p):
    if not is_increasing(p):
        for i in range(len(p)):
            yield p[:i] + p[i + 1:]

def valid():
    return not is_increasing(p)
