import sys

for word in sys.stdin.read().split():
    print("true" if set(word) & set("aeiou") else "false")
