# Take a number of stones that is in a. Each player wants the most stones; how many does the first get?
@cache
def most(stones):
    return max((stones - most(stones - take) for take in a if take <= stones), default=0)

def answer():
    return most(n)
