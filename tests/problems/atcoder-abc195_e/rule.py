# In round i, player x[i] appends the digit s[i] or 0. T wins if the number ends as a multiple of 7.
def moves(i, remainder, is_takahashi):
    if i == n:
        return
    if (x[i] == "T") != is_takahashi:  # not his round, so he passes
        yield i, remainder, not is_takahashi
    else:
        for digit in (0, int(s[i])):
            yield i + 1, (10 * remainder + digit) % 7, not is_takahashi

def wins_at_end(i, remainder, is_takahashi):
    return (remainder == 0) == is_takahashi

def start():
    return 0, 0, True
