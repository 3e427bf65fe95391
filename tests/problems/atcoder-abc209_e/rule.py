# Say a word that starts with the last three letters of the word before. Who wins after each opening word?
ordered = sorted(words)

def moves(ending):
    i = bisect_left(ordered, ending)
    while i < n and ordered[i].startswith(ending):
        yield ordered[i][-3:]
        i += 1

def winner(word):
    if draws(word[-3:]):
        return "Draw"
    return "Aoki" if wins(word[-3:]) else "Takahashi"

def answer():
    return "\n".join(winner(word) for word in words)
