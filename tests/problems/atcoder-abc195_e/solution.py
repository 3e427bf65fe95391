# From the last round back, the remainders with which T wins.
input()
digits, players = input().strip(), input().strip()
good = {0}
for digit, player in zip(digits[::-1], players[::-1]):
    needed = 1 if player == "T" else 2
    good = {r for r in range(7) if (r * 10 % 7 in good) + ((r * 10 + int(digit)) % 7 in good) >= needed}
print("Takahashi" if 0 in good else "Aoki")
