# Take `least` to `most` stones, or all of a smaller rest. Who takes the last stone loses.
# Options: --layout 'pile least most'
def moves(pile):
    if pile > 0:
        for take in range(min(least, pile), min(most, pile) + 1):
            yield pile - take

def wins_at_end(pile):
    return True
