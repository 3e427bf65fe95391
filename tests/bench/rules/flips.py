# Turn two adjacent plus signs into minus signs.
def moves(s):
    for i in range(len(s) - 1):
        if s[i] == "+" and s[i + 1] == "+":
            yield s[:i] + "--" + s[i + 2:]
