# An octal game, such as 0.77. The digit t places after the point says what taking t adjacent stones
# may leave: the sum of 1 for nothing, 2 for one row and 4 for two. A 4 before the point allows a bare split.
# Options: --layout 'code:word k piles[k]'
rules = [int(digit) for digit in ("0" + code if code.startswith(".") else code) if digit != "."]

def moves(row):
    for take, digit in enumerate(rules):
        rest = row - take
        if digit & 1 and rest == 0:
            yield parts([])
        if digit & 2 and rest > 0:
            yield rest
        if digit & 4:
            for small in range(1, rest // 2 + 1):
                yield parts([small, rest - small])
