# The second player wins if he can answer each number with one of the same remainder.
def first_wins():
    remainders = [number % 3 for number in a]
    return remainders.count(1) % 2 == 1 or remainders.count(2) % 2 == 1
