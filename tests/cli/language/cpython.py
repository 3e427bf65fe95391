"""Runs rule files under CPython, and prints each one's answer on a line.

Usage: cpython.py references|copies FIELDS FILE...
FIELDS is Python code. With `copies`, a list is copied wherever CPython would share it.
"""

import ast
import functools
import itertools
import math
import operator
import sys
import types


def copied(value):
    if isinstance(value, (list, tuple)):
        return type(value)(copied(item) for item in value)
    return iter([copied(item) for item in value]) if isinstance(value, types.GeneratorType) else value


def call(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class CopyEverywhere(ast.NodeTransformer):
    """Copies each value that is read or made, except a list that is about to be changed or looped over by name."""

    def copy(self, node):
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        return call("copied", self.generic_visit(node)) if is_read else node

    visit_Name = visit_Subscript = visit_BinOp = visit_Call = visit_GeneratorExp = copy

    def visit_Attribute(self, node):
        return node

    def visit_For(self, node):
        items = node.iter
        self.generic_visit(node)
        if isinstance(items, ast.Name):
            node.iter = call("map", ast.Name("copied", ast.Load()), items)
        return node


class Parts(list):
    pass


def library(names):
    def sg(position):
        if isinstance(position, Parts):
            return xor(map(sg, position))
        return mex(map(sg, options(position)))

    def wins(state):
        results = [wins(option) for option in options(state)]
        return not all(results) if results else "wins_at_end" in names and bool(hook("wins_at_end", state))

    def hook(name, state):
        return names[name](*state) if names["moves"].__code__.co_argcount > 1 else names[name](state)

    def options(state):
        return hook("moves", state)

    def xor(items):
        return functools.reduce(operator.xor, items, 0)

    def mex(items):
        seen = set(items)
        return next(value for value in itertools.count() if value not in seen)

    return {
        "sg": sg,
        "wins": wins,
        "xor": xor,
        "parts": Parts,
        "copied": copied,
        "distinct": lambda items: sorted(set(items)),
        "cache": functools.lru_cache(maxsize=None),
        "gcd": math.gcd,
        "combinations": itertools.combinations,
        "product": itertools.product,
    }


def answer_of(path, mode, fields):
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read())
    if mode == "copies":
        tree = ast.fix_missing_locations(CopyEverywhere().visit(tree))
    names = {}
    names.update(library(names))
    exec(fields, names)
    exec(compile(tree, path, "exec"), names)
    answer = names["answer"]()
    if isinstance(answer, (list, tuple)):
        return " ".join(map(str, answer))
    return int(answer) if isinstance(answer, bool) else answer


for rule in sys.argv[3:]:
    print(answer_of(rule, *sys.argv[1:3]))
