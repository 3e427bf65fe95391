# Subtract 1 from a number that is at least 2, and divide all by their gcd.
def gcd_of(numbers):
    common = 0
    for number in numbers:
        common = gcd(common, number)
    return common

def moves(a):
    for i in range(len(a)):
        if a[i] >= 2:
            b = list(a)
            b[i] -= 1
            common = gcd_of(b)
            yield sorted(number // common for number in b)

def valid():
    return gcd_of(a) == 1
