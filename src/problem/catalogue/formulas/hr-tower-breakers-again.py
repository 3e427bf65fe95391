# Equal towers cancel in pairs. The SG value is the count of odd prime factors, and 1 more for an even height.
def value(height):
    return sum(p > 2 for p in factors(height)) + (height % 2 == 0)
