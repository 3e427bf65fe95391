# Lower the first number by 1 and swap it with another. Who finds it 0 loses.
def moves(a):
    if a[0] > 0:
        for i in range(1, len(a)):
            b = a[:]
            b[0], b[i] = b[i], b[0] - 1
            yield b
