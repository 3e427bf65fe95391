# After a legal first move, play ends at 0, 1, ..., n - 1.
from collections import Counter

n = int(input())
counts = Counter(map(int, input().split()))
doubled = [size for size in counts if counts[size] > 1]
is_stuck = len(counts) < n - 1 or any(size == 0 or size - 1 in counts for size in doubled)
spare = sum(counts.elements()) - n * (n - 1) // 2
print("sjfnb" if not is_stuck and spare % 2 else "cslnb")
