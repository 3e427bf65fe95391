import sys

for n in sys.stdin.read().split():
    print("false" if int(n) % 2 else "true")
