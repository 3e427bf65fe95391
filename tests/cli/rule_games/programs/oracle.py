"""Runs a random rule file under CPython. For each line of input it prints `=` and the answer, or `error`."""

import ast
import bisect
import collections
import copy
import functools
import heapq
import itertools
import math
import operator
import re
import string
import sys
from collections.abc import Iterable


def fitting(value):
    if type(value) is int and not -(2**63) <= value < 2**63:
        raise OverflowError
    return value


class CheckNumbers(ast.NodeTransformer):
    """Makes every result past 64 bits an exception."""

    def checked(self, node):
        return ast.Call(ast.Name("fitting", ast.Load()), [self.generic_visit(node)], [])

    visit_UnaryOp = visit_Call = checked

    def visit_BinOp(self, node):
        if not (isinstance(node.op, ast.Mod) and isinstance(getattr(node.left, "op", None), ast.Mult)):
            return self.checked(node)
        # The product in `a * b % m` may have any size.
        return ast.BinOp(self.generic_visit(node.left), node.op, self.visit(node.right))

    def visit_AugAssign(self, node):
        if any(isinstance(part, ast.Call) for part in ast.walk(node.target)):
            return self.generic_visit(node)  # To read the target again would repeat its effects.
        result = ast.parse(f"fitting({ast.unparse(node.target)})").body[0]
        return [self.generic_visit(node), result]


def checked_sum(items: Iterable[int], start: int = 0) -> int:
    """Only the sum of a whole list may pass 64 bits on the way."""
    if isinstance(items, (list, tuple)):
        return start + fitting(sum(items))
    return start + functools.reduce(lambda total, item: fitting(total + item), items, 0)


def cache(function):
    """Unlike that of `functools`, it takes lists as arguments."""
    results = {}

    def cached(*arguments):
        key = repr(arguments)
        if key not in results:
            results[key] = function(*arguments)
        return results[key]

    cached.cache_clear = results.clear
    return cached


def steps(statement: ast.stmt) -> list[ast.stmt]:
    """Splits `v1, v2 = 1, 2`: each of these constants fails or not by itself."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if re.fullmatch(r"v\d+", ast.unparse(targets[0])):
            return [ast.Assign([target], value) for target, value in zip(targets, values)]
    return [statement]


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
    "cache": cache,
    "sum": checked_sum,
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
for module, names in {
    bisect: "bisect bisect_left bisect_right insort",
    collections: "Counter defaultdict deque",
    copy: "deepcopy",
    functools: "reduce",
    heapq: "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    itertools: "accumulate chain combinations combinations_with_replacement count groupby pairwise permutations "
    "product",
    math: "comb factorial gcd inf isinf isqrt lcm prod",
    operator: "add and_ mul or_",
    string: "ascii_lowercase",
}.items():
    LIBRARY.update((name, getattr(module, name)) for name in names.split())
ERRORS = (ArithmeticError, AssertionError, LookupError, NameError, ValueError)

with open(sys.argv[1]) as file:
    tree = CheckNumbers().visit(ast.parse(file.read()))
modules = [ast.Module([], [])]
for statement in tree.body:
    for step in steps(statement):
        modules[-1].body.append(step)
        if not isinstance(step, ast.FunctionDef):
            modules.append(ast.Module([], []))
codes = [compile(ast.fix_missing_locations(module), sys.argv[1], "exec") for module in modules]
for line in sys.stdin:
    *numbers, s = line.split()
    which, a, b, n, *xs = map(int, numbers)
    # The file runs anew for each case. A top-level name that fails harms only the cases that read it.
    names = dict(LIBRARY, which=which, a=a, b=b, n=n, xs=xs, s=s)
    for code in codes:
        try:
            exec(code, names)
        except ERRORS:
            pass
    try:
        print("=" + names["answer"]())
    except ERRORS:
        print("error")
