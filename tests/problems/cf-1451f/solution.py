# The first player loses if every antidiagonal has xor 0.
for _ in range(int(input())):
    rows, columns = map(int, input().split())
    diagonals = [0] * (rows + columns)
    for row in range(rows):
        for column, cell in enumerate(input().split()):
            diagonals[row + column] ^= int(cell)
    print("Ashish" if any(diagonals) else "Jeel")
