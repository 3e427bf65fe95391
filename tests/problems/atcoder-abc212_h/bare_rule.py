# Count the games of Nim with 1 to n piles, each of a size in a, that the first player wins.
def moves(pile):
    yield from range(pile)

def answer():
    won = sum(wins(parts(piles)) for count in range(1, n + 1) for piles in product(a, repeat=count))
    return won % 998244353
