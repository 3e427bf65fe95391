# Let t be the largest count from which the box cannot be filled. Above t it is Nim; below, t is the new size.
from itertools import count
from math import isqrt

for case in count(1):
    boxes = int(input())
    if boxes == 0:
        break
    total = 0
    for _ in range(boxes):
        goal, stones = map(int, input().split())
        while 0 < stones < goal:
            t = (isqrt(4 * goal - 3) - 1) // 2
            if stones > t:
                total ^= goal - stones
                break
            goal = t
    print(f"Case {case}:\n{'Yes' if total else 'No'}")
