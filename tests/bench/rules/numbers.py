# Say a number from 1 to n that has not been said. Who brings the sum to the target wins.
def moves(used, left):
    if left > 0:
        for i in range(n):
            if not used >> i & 1:
                yield used | 1 << i, left - i - 1

def start():
    return 0, target
