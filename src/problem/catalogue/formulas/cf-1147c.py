# Who must lower a smallest pile loses.
def first_wins():
    return a.count(min(a)) <= n // 2
