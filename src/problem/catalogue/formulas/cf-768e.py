# The SG value of a full pile is the largest k with 1 + 2 + ... + k <= stones.
def first_wins():
    return xor((isqrt(8 * stones + 1) - 1) // 2 for stones in s) != 0
