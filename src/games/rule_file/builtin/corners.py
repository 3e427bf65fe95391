# Turn off the coin at (x, y), and turn over the other three corners of a rectangle towards (0, 0).
# Two coins on one cell cancel out in a sum, so each coin is a game of its own.
# Options: --layout 'k {xs ys}[k]'
def moves(x, y):
    for left, low in product(range(x), range(y)):
        yield parts([(left, y), (x, low), (left, low)])

def start():
    return parts(zip(xs, ys))
