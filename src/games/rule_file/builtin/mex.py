# No game: the least number that is not among the values.
# Options: --layout 'k values[k]'
def answer():
    return mex(values)
