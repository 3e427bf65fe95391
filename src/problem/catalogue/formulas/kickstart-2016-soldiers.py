# A soldier with both maxima wins. Otherwise who first picks either maximum loses, so all such soldiers drop out.
def first_wins():
    soldiers = list(zip(a, d))
    while soldiers:
        attack = max(x for x, _ in soldiers)
        defence = max(y for _, y in soldiers)
        if (attack, defence) in soldiers:
            return True
        soldiers = [(x, y) for x, y in soldiers if x < attack and y < defence]
    return False
