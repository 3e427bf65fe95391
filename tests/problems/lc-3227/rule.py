# Delete a substring: the first player one with an odd number of vowels, the second one with an even number.
def moves(text, parity):
    for i, j in combinations(range(len(text) + 1), 2):
        if sum(letter in "aeiou" for letter in text[i:j]) % 2 == parity:
            yield text[:i] + text[j:], 1 - parity

def start():
    return s, 1
