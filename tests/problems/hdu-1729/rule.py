# Add 1 to c * c stones to a box of size s that holds c.
def moves(size, held):
    for added in range(1, min(held * held, size - held) + 1):
        yield size, held + added

def start():
    return parts(zip(s, c))
