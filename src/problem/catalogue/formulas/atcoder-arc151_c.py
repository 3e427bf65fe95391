# The SG value of a gap is its length at an end of the row, 1 between equal digits, and else 0.
def first_wins():
    if m == 0:
        return n % 2 == 1
    inner = xor(y[i] == y[i + 1] for i in range(m - 1))
    return (x[0] - 1) ^ inner ^ (n - x[-1]) != 0
