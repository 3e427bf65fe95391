# Choose one or more piles, and take one stone from each.
# Options: --layout 'k piles[k]'
def moves(piles):
    for takes in product((0, 1), repeat=len(piles)):
        after = [pile - take for pile, take in zip(piles, takes)]
        if sum(takes) > 0 and min(after) >= 0:
            yield after
