# A pile is worth the largest k with 1 + 2 + ... + k <= its size.
import sys
from math import isqrt

total = 0
for size in sys.stdin.read().split()[1:]:
    total ^= (isqrt(8 * int(size) + 1) - 1) // 2
print("NO" if total else "YES")
