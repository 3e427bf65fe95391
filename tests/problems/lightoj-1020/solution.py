import sys

tokens = sys.stdin.read().split()[1:]
for case, (marbles, first) in enumerate(zip(tokens[::2], tokens[1::2]), 1):
    is_bob = int(marbles) % 3 == 1 if first == "Alice" else int(marbles) % 3 != 0
    print(f"Case {case}:", "Bob" if is_bob else "Alice")
