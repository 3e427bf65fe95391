# Say an unused word that starts with the last letter of the word before.
def moves(used, last):
    for i, word in enumerate(words):
        if not used >> i & 1 and word.startswith(last):
            yield used | 1 << i, word[-1]

def start():
    return 0, ""
