# Put a card from your hand on the table, and then you may take a smaller card from there.
def without(cards, i):
    return cards[:i] + cards[i + 1:]

def moves(mine, theirs, table):
    for i, card in enumerate(mine):
        for j, taken in enumerate(table):
            if taken < card:
                yield theirs, sorted(without(mine, i) + [taken]), sorted(without(table, j) + [card])
        yield theirs, without(mine, i), sorted(table + [card])

def start():
    return sorted(a), sorted(b), sorted(c)
