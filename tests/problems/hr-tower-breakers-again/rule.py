# Break a tower into several towers of one height.
def moves(height):
    for count in divisors(height):
        if count > 1:
            yield parts([height // count] * count)
