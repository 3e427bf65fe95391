# Each player keeps handing over the smallest number that he can.
def first_wins():
    return a[0] > min(a)
