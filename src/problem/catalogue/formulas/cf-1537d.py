# The P-positions are the odd numbers, and 2^k for odd k.
def first_wins():
    is_odd_power = popcount(n) == 1 and ctz(n) % 2 == 1
    return n % 2 == 0 and not is_odd_power
