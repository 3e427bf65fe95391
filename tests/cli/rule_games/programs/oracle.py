"""Runs a random rule file under CPython. For each line of input it prints `=` and the answer, or `error`."""

import ast
import bisect
import functools
import itertools
import math
import operator
import sys


def fitting(value):
    if type(value) is int and not -(2**63) <= value < 2**63:
        raise OverflowError
    return value


class CheckNumbers(ast.NodeTransformer):
    """Makes every result past 64 bits an exception."""

    def checked(self, node):
        return ast.Call(ast.Name("fitting", ast.Load()), [self.generic_visit(node)], [])

    visit_BinOp = visit_UnaryOp = visit_Call = checked

    def visit_AugAssign(self, node):
        result = ast.parse(f"fitting({ast.unparse(node.target)})").body[0]
        return [self.generic_visit(node), result]


def factors(n):
    least = next((d for d in range(2, n + 1) if n % d == 0), None)
    return [least] + factors(n // least) if least else []


def digits(n, base=10):
    return [n] if n < base else digits(n // base, base) + [n % base]


def mex(items):
    items = list(items)
    return next(value for value in itertools.count() if value not in items)


LIBRARY = {
    "fitting": fitting,
    "cache": lambda function: function,
    "gcd": math.gcd,
    "isqrt": math.isqrt,
    "bisect_left": bisect.bisect_left,
    "combinations": itertools.combinations,
    "product": itertools.product,
    "divisors": lambda n: [d for d in range(1, n + 1) if n % d == 0],
    "factors": factors,
    "is_prime": lambda n: factors(n) == [n],
    "digits": digits,
    "popcount": lambda n: bin(n).count("1"),
    "ctz": lambda n: len(bin(n)) - len(bin(n).rstrip("0")) if n else 0,
    "xor": lambda items: functools.reduce(operator.xor, items, 0),
    "mex": mex,
    "distinct": lambda items: [item for item, _ in itertools.groupby(sorted(items))],
}

with open(sys.argv[1]) as file:
    tree = ast.fix_missing_locations(CheckNumbers().visit(ast.parse(file.read())))
code = compile(tree, sys.argv[1], "exec")
for line in sys.stdin:
    *numbers, s = line.split()
    which, a, b, n, *xs = map(int, numbers)
    names = dict(LIBRARY, which=which, a=a, b=b, n=n, xs=xs, s=s)
    try:
        exec(code, names)
        print("=" + names["answer"]())
    except (ArithmeticError, IndexError, ValueError):
        print("error")
