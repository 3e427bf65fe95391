# In round i, player x[i] appends the digit s[i] or 0. T wins if the number ends as a multiple of 7.
def moves(i, remainder, player):
    if i == n:
        return
    other = "A" if player == "T" else "T"
    if x[i] != player:  # not his round, so he passes
        yield i, remainder, other
    else:
        for digit in (0, int(s[i])):
            yield i + 1, (10 * remainder + digit) % 7, other

def wins_at_end(i, remainder, player):
    return (remainder == 0) == (player == "T")

def start():
    return 0, 0, "T"
