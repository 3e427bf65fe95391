# Each player picks an index of p. Then the first steps down and the second steps up, never onto the other.
# From how many indices does the first player win?
UNPICKED = -1

def moves(mine, theirs, goes_down):
    if mine == UNPICKED:
        choices = list(range(n))
    else:
        choices = [i for i in (mine - 1, mine + 1) if 0 <= i < n and (p[i] < p[mine]) == goes_down]
    for i in choices:
        if i != theirs:
            yield theirs, i, not goes_down

def answer():
    return sum(not wins((UNPICKED, x, False)) for x in range(n))
