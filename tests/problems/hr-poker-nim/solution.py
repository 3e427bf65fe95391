# The winner of Nim takes back whatever is added.
for _ in range(int(input())):
    input()
    total = 0
    for chips in input().split():
        total ^= int(chips)
    print("First" if total else "Second")
