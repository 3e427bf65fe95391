# Take exactly k sticks.
def moves(n):
    if n >= k:
        yield n - k
