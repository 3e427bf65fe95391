"""Runs one of the rule files here under CPython, with a plain memoised search: python3 peer.py RULE < INPUT."""

import math
import sys
from pathlib import Path
from typing import Any, Callable

LOSS, WIN, DRAW = 0, 1, 2

name = Path(sys.argv[1]).stem
tokens = iter(sys.stdin.read().split())
rule: dict[str, Any] = {"isqrt": math.isqrt, "parts": lambda states: states}
exec(Path(sys.argv[1]).read_text(), rule)
moves = rule["moves"]
memo: dict[Any, int] = {}


def number() -> int:
    return int(next(tokens))


def numbers() -> list[int]:
    return [number() for _ in range(number())]


def mex(seen: set[int]) -> int:
    value = 0
    while value in seen:
        value += 1
    return value


def sg_of_pile(pile: int) -> int:
    if pile not in memo:
        memo[pile] = mex({sg_of_pile(left) for left in moves(pile)})
    return memo[pile]


def sg_of_interval(state: tuple[int, int]) -> int:
    if state not in memo:
        memo[state] = mex({sg_of_interval(left) ^ sg_of_interval(right) for left, right in moves(*state)})
    return memo[state]


def wins_numbers(state: tuple[int, int]) -> int:
    if state not in memo:
        memo[state] = LOSS
        for after in moves(*state):
            if not wins_numbers(after):
                memo[state] = WIN
                break
    return memo[state]


def wins_string(s: str) -> int:
    if s not in memo:
        memo[s] = LOSS
        for after in moves(s):
            if not wins_string(after):
                memo[s] = WIN
                break
    return memo[s]


def wins_list(piles: list[int], last: int) -> int:
    key = (tuple(piles), last)
    outcome = memo.get(key)
    if outcome is None:
        outcome = LOSS
        for after, taken in moves(piles, last):
            if not wins_list(after, taken):
                outcome = WIN
                break
        memo[key] = outcome
    return outcome


def retrograde(start: Any) -> int:
    sources: dict[Any, list[Any]] = {start: []}
    hopes = {}
    states = [start]
    for state in states:
        afters = list(moves(*state))
        hopes[state] = len(afters)
        for after in afters:
            if after not in sources:
                sources[after] = []
                states.append(after)
            sources[after].append(state)
    decided = [state for state in states if hopes[state] == 0]
    memo.update(dict.fromkeys(decided, LOSS))
    for state in decided:
        for source in sources[state]:
            if source not in memo:
                hopes[source] -= 1
                if memo[state] == LOSS or hopes[source] == 0:
                    memo[source] = WIN if memo[state] == LOSS else LOSS
                    decided.append(source)
    return memo.get(start, DRAW)


def solve_squares() -> int:
    total = 0
    for pile in numbers():
        total ^= sg_of_pile(pile)
    return WIN if total else LOSS


def solve_numbers() -> int:
    rule.update(n=number(), target=number())
    return wins_numbers(rule["start"]())


def solve_intervals() -> int:
    ends = [number() for _ in range(2 * number())]
    rule.update(lefts=ends[::2], rights=ends[1::2])
    return WIN if sg_of_interval(rule["start"]()) else LOSS


def solve_flips() -> int:
    return wins_string(next(tokens))


def solve_piles() -> int:
    rule.update(a=numbers())
    return wins_list(*rule["start"]())


def solve_ring() -> int:
    rule.update(n=number(), a=numbers(), b=numbers())
    return retrograde(rule["start"]())


sys.setrecursionlimit(10**7)
solve: Callable[[], int] = globals()[f"solve_{name}"]
print(solve())
