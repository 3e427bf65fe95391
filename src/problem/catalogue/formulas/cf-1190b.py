# The first move must leave distinct piles. After that, play always ends at 0, 1, ..., n - 1.
def first_wins():
    piles = sorted(a)
    for i in range(n - 1):
        if piles[i] == piles[i + 1]:
            piles[i] -= 1
            break
    has_move = piles[0] >= 0 and len(distinct(piles)) == n
    return has_move and (sum(a) - n * (n - 1) // 2) % 2 == 1
