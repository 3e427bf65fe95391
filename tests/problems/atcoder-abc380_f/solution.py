# A memoised search over who holds which card, as bit masks.
import sys
from functools import lru_cache

n, m, _, *cards = map(int, sys.stdin.read().split())
bits = [(1 << i, card) for i, card in enumerate(cards)]


@lru_cache(maxsize=None)
def is_won(hand, other):
    for played, high in bits:
        if hand & played:
            pickups = [bit for bit, low in bits if low < high and not bit & (hand | other)]
            if any(not is_won(other, hand - played + bit) for bit in pickups + [0]):
                return True
    return False


print("Takahashi" if is_won(2**n - 1, 2 ** (n + m) - 2**n) else "Aoki")
