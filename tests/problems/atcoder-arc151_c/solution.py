# A gap is worth its length at an end, 1 between equal digits, and else 0.
n, m = map(int, input().split())
marks = [tuple(map(int, input().split())) for _ in range(m)]
total = (marks[0][0] - 1) ^ (n - marks[-1][0]) if marks else n % 2
for (_, left), (_, right) in zip(marks, marks[1:]):
    total ^= left == right
print("Takahashi" if total else "Aoki")
