# Wins and losses alternate like a chessboard, whose colours swap at each multiple of k + 1.
def first_wins():
    if k == 1:
        return n % 2 == 0 or m % 2 == 0
    bands, offset = divmod(min(n, m), k + 1)
    return offset == 0 or (n + m + bands) % 2 == 1
