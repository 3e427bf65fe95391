"""Runs one of the rule files here with a plain memoised search: python3 peer.py NAME RULE < INPUT."""

import bisect
import functools
import itertools
import math
import operator
import sys
import threading
from pathlib import Path
from typing import Any, Callable

LOSS, WIN, DRAW = 0, 1, 2

name, rule_file = sys.argv[1:]
tokens = iter(sys.stdin.read().split())
rule: dict[str, Any] = {
    "isqrt": math.isqrt,
    "parts": lambda states: states,
    "cache": functools.cache,
    "bisect_right": bisect.bisect_right,
    "xor": lambda numbers: functools.reduce(operator.xor, numbers, 0),
}
moves: Callable[..., Any]
memo: dict[Any, int] = {}


def number() -> int:
    return int(next(tokens))


def numbers() -> list[int]:
    return [number() for _ in range(number())]


def load(**fields: Any) -> None:
    global moves
    rule.update(fields)
    exec(Path(rule_file).read_text(), rule)
    moves = rule.get("moves", iter)


def mex(seen: set[int]) -> int:
    value = 0
    while value in seen:
        value += 1
    return value


def sg_of_pile(pile: int) -> int:
    if pile not in memo:
        memo[pile] = mex({sg_of_pile(left) for left in moves(pile)})
    return memo[pile]


def sg_of_heaps(state: tuple[int, int]) -> int:
    if state not in memo:
        memo[state] = mex({sg_of_heaps(left) for left in moves(*state)})
    return memo[state]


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
    load()
    total = 0
    for pile in numbers():
        total ^= sg_of_pile(pile)
    return WIN if total else LOSS


def solve_numbers() -> int:
    load(n=number(), target=number())
    return wins_numbers(rule["start"]())


def solve_intervals() -> int:
    end = number()
    ends = [number() for _ in range(2 * number())]
    load(end=end, lefts=ends[::2], rights=ends[1::2])
    return WIN if sg_of_interval(rule["start"]()) else LOSS


def solve_flips() -> int:
    load()
    return wins_string(next(tokens))


def solve_piles() -> int:
    load(a=numbers())
    return wins_list(*rule["start"]())


def solve_ring() -> int:
    load(n=number(), a=numbers(), b=numbers())
    return retrograde(rule["start"]())


def solve_heaps() -> int:
    load(x=number(), y=number(), sg=sg_of_heaps)
    # PyPy is many times slower on a deep stack.
    for state in itertools.product(range(rule["x"]), range(rule["y"])):
        sg_of_heaps(state)
    return int(rule["answer"]())


def solve_ends() -> int:
    a = numbers()
    load(n=len(a), a=a)
    return int(rule["answer"]())


def solve_pairs() -> int:
    n = number()
    ends = [number() for _ in range(2 * number())]
    load(n=n, u=ends[::2], v=ends[1::2], sg=sg_of_pile)
    return int(rule["answer"]())


def solve_factors() -> int:
    a = numbers()
    least = [0] * (max(a) + 1)
    for prime in range(2, math.isqrt(len(least)) + 1):
        if not least[prime]:
            for multiple in range(prime * prime, len(least), prime):
                least[multiple] = least[multiple] or prime

    def factors(rest: int) -> list[int]:
        found = []
        while rest > 1:
            found.append(least[rest] or rest)
            rest //= found[-1]
        return found

    load(a=a, factors=factors, is_prime=lambda candidate: candidate > 1 and not least[candidate])
    return int(rule["answer"]())


solve_coprime = solve_factors
solve: Callable[[], int] = globals()[f"solve_{name}"]
sys.setrecursionlimit(150_000)
threading.stack_size(1 << 29)
threading.Thread(target=lambda: print(solve())).start()
