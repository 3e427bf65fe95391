# Move a token round a ring by one of your own steps. Who lands it on cell 0 wins. It starts on cell 1.
def moves(cell, is_first):
    if cell != 0:
        for step in a if is_first else b:
            yield (cell + step) % n, not is_first

def start():
    return 1, True
