# Delete a letter of your own, A or B, that has the same letter on both sides.
def moves(line, letter):
    for i in range(1, len(line) - 1):
        if line[i - 1:i + 2] == letter * 3:
            yield line[:i] + line[i + 1:], "B" if letter == "A" else "A"

def start():
    return colors, "A"
