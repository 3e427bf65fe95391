# Take the number at either end of a row. By how much does the first player's sum lead?
@cache
def lead(low, high):
    if low > high:
        return 0
    return max(a[low] - lead(low + 1, high), a[high] - lead(low, high - 1))

def answer():
    return lead(0, n - 1)
