# Cut an a by b sheet, or a piece of it, in two. Who cuts off a 1 by 1 square wins.
# A strip that is 1 wide hands over the win, so both pieces must be at least 2 by 2.
# Options: --layout 'a b'
def moves(a, b):
    for cut in range(2, a // 2 + 1):
        yield parts([(cut, b), (a - cut, b)])
    for cut in range(2, b // 2 + 1):
        yield parts([(a, cut), (a, b - cut)])
