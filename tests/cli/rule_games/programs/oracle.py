"""Runs a random rule file under CPython. For each line of input it prints `=` and the answer, or `error`."""

import ast
import bisect
import builtins
import functools
import itertools
import math
import operator
import sys
from collections.abc import Iterable
from types import CodeType

ASSIGNMENTS: dict[str, CodeType] = {}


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


def checked_sum(items: Iterable[int], start: int = 0) -> int:
    """Only the sum of a whole list may pass 64 bits on the way."""
    if isinstance(items, (list, tuple)):
        return start + fitting(sum(items))
    return start + functools.reduce(lambda total, item: fitting(total + item), items, 0)


class Names(dict):
    """Runs a top-level assignment when one of its names is first read."""

    def __missing__(self, name: str) -> object:
        if name not in ASSIGNMENTS:
            return vars(builtins)[name]
        exec(ASSIGNMENTS[name], self)
        return self[name]


def note_assignment(target: ast.expr, value: ast.expr) -> None:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for part, member in zip(target.elts, value.elts):
            note_assignment(part, member)
        return
    code = compile(f"{ast.unparse(target)} = {ast.unparse(value)}", sys.argv[1], "exec")
    ASSIGNMENTS.update((name.id, code) for name in ast.walk(target) if isinstance(name, ast.Name))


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
    "bisect_right": bisect.bisect_right,
    "sum": checked_sum,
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
for statement in tree.body:
    if isinstance(statement, ast.Assign):
        for target in statement.targets:
            note_assignment(target, statement.value)
tree.body = [statement for statement in tree.body if not isinstance(statement, ast.Assign)]
code = compile(tree, sys.argv[1], "exec")
for line in sys.stdin:
    *numbers, s = line.split()
    which, a, b, n, *xs = map(int, numbers)
    names = Names(LIBRARY, which=which, a=a, b=b, n=n, xs=xs, s=s)
    try:
        exec(code, names)
        print("=" + names["answer"]())
    except (ArithmeticError, IndexError, ValueError):
        print("error")
