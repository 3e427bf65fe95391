# For each set of unused words, the letters from which the player to move wins.
import sys

words = sys.stdin.read().split()[1:]
winning = []
for unused in range(2 ** len(words)):
    winning.append(
        {w[0] for bit, w in enumerate(words) if unused & 2**bit and w[-1] not in winning[unused - 2**bit]}
    )
print("First" if winning[-1] else "Second")
