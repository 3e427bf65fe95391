for _ in range(int(input())):
    input()
    *others, largest = sorted(map(int, input().split()))
    print("T" if largest > sum(others) or (largest + sum(others)) % 2 else "HL")
