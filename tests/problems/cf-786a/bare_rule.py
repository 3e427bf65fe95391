# Move a token round a ring by one of your own step sizes. Who lands it on the first cell wins.
def moves(cell, player):
    if cell != 0:
        for step in s1 if player == 0 else s2:
            yield (cell + step) % n, 1 - player

def outcome(cell, player):
    if wins((cell, player)):
        return "Win"
    return "Loop" if draws((cell, player)) else "Lose"

def answer():
    return "\n".join(" ".join(outcome(cell, player) for cell in range(1, n)) for player in (0, 1))
