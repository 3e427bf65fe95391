# Subtract 1 from n, or 1 from m, or k from both. Both stay at least 1.
def moves(n, m):
    for dn, dm in ((1, 0), (0, 1), (k, k)):
        if n > dn and m > dm:
            yield n - dn, m - dm
