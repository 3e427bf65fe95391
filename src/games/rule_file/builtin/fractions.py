# Take 1 to pile // divisor stones from one pile, where each pile has its own divisor.
# Options: --layout 'k {a b}[k]'
def moves(pile, divisor):
    for take in range(1, pile // divisor + 1):
        yield pile - take, divisor

def start():
    return parts(zip(a, b))
