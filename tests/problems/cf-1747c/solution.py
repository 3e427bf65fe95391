for _ in range(int(input())):
    input()
    first, *others = map(int, input().split())
    print("Alice" if first > min(others) else "Bob")
