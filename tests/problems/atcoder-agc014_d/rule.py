# Paint the vertices of a tree in turn, white and black. White wins if a white vertex has no black neighbour.
def moves(colours, mine):
    for i, colour in enumerate(colours):
        if colour == ".":
            yield colours[:i] + mine + colours[i + 1:], "B" if mine == "W" else "W"

def wins_at_end(colours, mine):
    near_black = [x for x, y in zip(u + v, v + u) if colours[y - 1] == "B"]
    is_white_left = any(colour == "W" and x not in near_black for x, colour in enumerate(colours, 1))
    return is_white_left == (mine == "W")

def start():
    return "." * n, "W"
