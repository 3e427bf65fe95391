# The P-positions are those where every antidiagonal has xor 0.
def first_wins():
    diagonals = [0] * (n + m)
    for i in range(n):
        for j in range(m):
            diagonals[i + j] ^= a[i][j]
    return any(diagonals)
