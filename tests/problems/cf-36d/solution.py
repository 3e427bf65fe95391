t, k = map(int, input().split())
for _ in range(t):
    low, high = sorted(map(int, input().split()))
    if k == 1:
        is_won = low * high % 2 == 0
    else:
        is_won = low % (k + 1) == 0 or (low + high + low // (k + 1)) % 2 == 1
    print("+" if is_won else "-")
