# Who first meets a pile above 1, or the last pile, wins.
for _ in range(int(input())):
    n = int(input())
    heaps = input().split()
    forced = 0
    while forced < n - 1 and heaps[forced] == "1":
        forced += 1
    print("Second" if forced % 2 else "First")
