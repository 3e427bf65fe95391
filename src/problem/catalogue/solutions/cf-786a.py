# Move a token round a ring by one of your own step sizes. Who lands it on the first cell wins.
# Retrograde analysis, which works the moves out again so that it need not store them.
LOOP, WIN, LOSE = 0, 1, 2
WORDS = ["Loop", "Win", "Lose"]

def answer():
    steps = [s1, s2]
    result = [[LOSE] + [LOOP] * (n - 1) for _ in steps]
    open_moves = [[len(own)] * n for own in steps]
    queue = [(0, 0), (1, 0)]
    for player, cell in queue:
        mover = 1 - player
        is_lost = result[player][cell] == LOSE
        for step in steps[mover]:
            source = cell - step if cell >= step else cell - step + n
            if result[mover][source] == LOOP:
                open_moves[mover][source] -= 1
                if is_lost or open_moves[mover][source] == 0:
                    result[mover][source] = WIN if is_lost else LOSE
                    queue.append((mover, source))
    return "\n".join(" ".join(WORDS[outcome] for outcome in line[1:]) for line in result)
