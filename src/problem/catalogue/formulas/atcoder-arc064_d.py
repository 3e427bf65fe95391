# Play ends with two letters in turn, so the ends tell the parity of the last length.
def first_wins():
    return (len(s) % 2 == 1) != (s[0] == s[-1])
