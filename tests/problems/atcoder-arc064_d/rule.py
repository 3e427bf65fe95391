# Delete a letter, not the first or the last, so that no two neighbours become equal.
def moves(s):
    for i in range(1, len(s) - 1):
        if s[i - 1] != s[i + 1]:
            yield s[:i] + s[i + 1:]

def valid():
    return all(a != b for a, b in zip(s, s[1:]))
