# The first player names a number in a..b, the second one in c..d. The second wins if the sum is prime.
def moves(named, total):
    if named < 2:
        low, high = (a, b) if named == 0 else (c, d)
        for number in range(low, high + 1):
            yield named + 1, total + number

def wins_at_end(named, total):
    return not is_prime(total)

def start():
    return 0, 0
