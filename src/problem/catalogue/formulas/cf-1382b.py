# A pile of 1 only passes the turn. Who first meets a larger pile, or the last one, wins.
def first_wins():
    forced = 0
    while forced < n - 1 and a[forced] == 1:
        forced += 1
    return forced % 2 == 0
