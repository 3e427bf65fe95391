n = int(input())
heaps = list(map(int, input().split()))
print("Alice" if 2 * heaps.count(min(heaps)) <= n else "Bob")
