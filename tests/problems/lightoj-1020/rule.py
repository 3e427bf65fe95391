# Take 1 or 2 marbles. If Alice starts, who takes the last one loses; if Bob starts, he who takes it wins.
def moves(n):
    for take in (1, 2):
        if take <= n:
            yield n - take

def wins_at_end(n):
    return starter == "Alice"

def answer():
    other = "Bob" if starter == "Alice" else "Alice"
    return starter if wins(n) else other
