# Built-ins that are written out where they are called, mostly because they take a function. Each parameter stands for
# the expression that was given, so it is named once. Of several with one name, the first that fits the call is taken.


def map(function, xs):
    return (function(item) for item in xs)


def map(function, xs, ys):
    return (function(first, second) for first, second in zip(xs, ys))


def filter(function, xs):
    return (item for item in xs if function(item))


def iter(xs):
    return (item for item in xs)


def reduce(function, xs, initial):
    total = initial
    for item in xs:
        total = function(total, item)
    return total


def reduce(function, xs):
    has_total = False
    for item in xs:
        total = function(total, item) if has_total else item
        has_total = True
    assert has_total, "reduce() of no items; give it a first value"
    return total


def accumulate(xs, func):
    return ((total := func(total, item) if i else item) for i, item in enumerate(xs))


def accumulate(xs, func, initial):
    return accumulate(chain([initial], xs), func)


def accumulate(xs, initial):
    return accumulate(chain([initial], xs))


def accumulate(xs):
    return accumulate(xs, lambda a, b: a + b)


def sorted_by_key(xs, key, reverse=False):
    return in_order_of_keys([(present(key(item)), item) for item in list(xs)], bool(reverse))


def min_by_key(xs, key):
    return with_least_key([(present(key(item)), item) for item in xs])


def max_by_key(xs, key):
    return with_greatest_key([(present(key(item)), item) for item in xs])


def min_by_key(xs, key, default):
    pairs = [(present(key(item)), item) for item in xs]
    otherwise = default
    return with_least_key(pairs) if pairs else otherwise


def max_by_key(xs, key, default):
    pairs = [(present(key(item)), item) for item in xs]
    otherwise = default
    return with_greatest_key(pairs) if pairs else otherwise


def runs(xs, key):
    return runs_of_keys([(key(item), item) for item in xs])


def runs(xs):
    return runs_of_keys([(item, item) for item in xs])


def nsmallest(n, xs):
    size = max(n, 0)
    return sorted(xs)[:size]


def nlargest(n, xs):
    size = max(n, 0)
    return sorted(xs, reverse=True)[:size]


def permutations(xs, r):
    return orders(tuple(xs), r)


def permutations(xs):
    return all_orders(tuple(xs))


def combinations_with_replacement(xs, r):
    return choices_with_repeats(tuple(xs), r)


def chain(xs, ys, zs):
    return chain(chain(xs, ys), zs)


# These stand for a call with `*`.
def min_of_all(xs):
    return min(xs)


def max_of_all(xs):
    return max(xs)


def gcd_of_all(xs):
    return reduce(lambda a, b: gcd(a, b), xs, 0)


def lcm_of_all(xs):
    return reduce(lambda a, b: lcm(a, b), xs, 1)


def chain_of_all(rows):
    return (item for row in rows for item in row)


def isinf(x):
    return abs(x) == float("inf")


def add(a, b):
    return a + b


def mul(a, b):
    return a * b


def or_(a, b):
    return a | b


def and_(a, b):
    return a & b


def xor_of_two(a, b):
    return a ^ b


def bisect(xs, x):
    return bisect_right(xs, x)


# C++ would take a `find` of three arguments for its own.
def find(text, part, start=0):
    return find_part(text, part, start)


def with_spaces(xs):
    return " ".join(str(item) for item in xs)
