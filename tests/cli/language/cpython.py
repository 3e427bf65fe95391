"""Runs rule files under CPython, and prints each one's answer on a line.

Usage: cpython.py FIELDS FILE...
FIELDS is Python code.
"""

import collections
import copy
import functools
import heapq
import itertools
import math
import operator
import string
import sys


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

    def pairwise(items):
        first, second = itertools.tee(items)
        return zip(first, itertools.islice(second, 1, None))

    modules = (collections, copy, functools, heapq, itertools, math, string)
    return {
        **{name: value for module in modules for name, value in vars(module).items() if name != "pow"},
        "sg": sg,
        "wins": wins,
        "xor": xor,
        "parts": Parts,
        "distinct": lambda items: sorted(set(items)),
        "cache": functools.lru_cache(maxsize=None),
        "pairwise": pairwise,
    }


def answer_of(path, fields):
    names = {}
    names.update(library(names))
    exec(fields, names)
    with open(path, encoding="utf-8") as file:
        exec(compile(file.read(), path, "exec"), names)
    answer = names["answer"]()
    if isinstance(answer, (list, tuple)):
        return " ".join(map(str, answer))
    return int(answer) if isinstance(answer, bool) else answer


for rule in sys.argv[2:]:
    print(answer_of(rule, sys.argv[1]))
