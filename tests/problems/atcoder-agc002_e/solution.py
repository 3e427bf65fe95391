# Walk the diagonal of the Young diagram to its last cell, from which only straight walks are left.
input()
heaps = sorted(map(int, input().split()), reverse=True)
corner = sum(heap > i for i, heap in enumerate(heaps)) - 1
up = heaps[corner] - 1 - corner
right = sum(heap > corner for heap in heaps) - 1 - corner
print("First" if up % 2 or right % 2 else "Second")
