import sys

for n in sys.stdin.read().split():
    print("true" if int(n) % 4 else "false")
