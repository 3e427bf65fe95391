# Pick a soldier whose attack or whose defence is above all picked so far.
def moves(best_attack, best_defence):
    for attack, defence in zip(a, d):
        if attack > best_attack or defence > best_defence:
            yield max(attack, best_attack), max(defence, best_defence)

def start():
    return 0, 0
