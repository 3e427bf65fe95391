# Nim, where no amount may be taken twice from the same pile.
def moves(stones, used):
    for take in range(1, stones + 1):
        if not used & (1 << take):
            yield stones - take, used | (1 << take)

def start():
    return parts((stones, 0) for stones in s)
