# An odd count of even numbers wins. Else the only hope is to lower the one odd number.
from functools import reduce
from math import gcd


def is_won(values):
    odd = [v for v in values if v % 2]
    if (len(values) - len(odd)) % 2:
        return True
    if len(odd) > 1 or odd == [1]:
        return False
    evens = [v - v % 2 for v in values]
    divisor = reduce(gcd, evens)
    return not is_won([v // divisor for v in evens])


input()
print("First" if is_won(list(map(int, input().split()))) else "Second")
