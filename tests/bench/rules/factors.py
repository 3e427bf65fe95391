# Replace a number by a smaller divisor of it. Its SG value is the number of its prime factors.
def answer():
    return xor(len(factors(number)) for number in a)
