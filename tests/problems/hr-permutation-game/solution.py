# A memoised search over permutations, renumbered from 1 after each deletion.
from functools import lru_cache


@lru_cache(maxsize=None)
def is_won(order):
    if list(order) == sorted(order):
        return False
    return any(not is_won(tuple(v - (v > gone) for v in order if v != gone)) for gone in order)


for _ in range(int(input())):
    input()
    print("Alice" if is_won(tuple(map(int, input().split()))) else "Bob")
