from __future__ import annotations

import builtins  # noqa: F401
import functools
import itertools
import math
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, List

State = Any
Position = Any


class Parts(List[State]):
    """Independent games side by side."""


def parts(states: Iterable[State]) -> Parts:
    return Parts(states)


def states_of(position: Position) -> list[State]:
    return position if isinstance(position, Parts) else [position]


def factors(n: int) -> list[int]:
    """The prime factors in ascending order, with repeats."""
    found: list[int] = []
    for prime in itertools.chain([2], range(3, 1000, 2)):
        if prime * prime > n:
            return found + [n] if n > 1 else found
        while n % prime == 0:
            found.append(prime)
            n //= prime
    return found + sorted(large_factors(n))


def large_factors(n: int) -> list[int]:
    """Pollard's rho method, for a number without small factors."""
    if n == 1 or is_prime(n):
        return [n] if n > 1 else []
    step = 0
    divisor = n
    while divisor == n:
        step += 1
        slow = fast = 2
        divisor = 1
        while divisor == 1:
            slow = (slow * slow + step) % n
            fast = ((fast * fast + step) ** 2 + step) % n
            divisor = math.gcd(slow - fast, n)
    return large_factors(divisor) + large_factors(n // divisor)


def is_prime(n: int) -> bool:
    """The Miller-Rabin test. These bases make it exact for 64 bits."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if n < 2 or any(n % base == 0 for base in bases):
        return n in bases
    twos = ctz(n - 1)
    for base in bases[:2] if n < 1373653 else bases:
        powers = [pow(base, (n - 1) >> twos, n)]
        for _ in range(twos - 1):
            powers.append(powers[-1] ** 2 % n)
        if powers[0] != 1 and n - 1 not in powers:
            return False
    return True


def divisors(n: int) -> list[int]:
    """In ascending order."""
    found = [1] if n else []
    for prime, repeats in itertools.groupby(factors(n)):
        multiples = found
        for _ in repeats:
            multiples = [divisor * prime for divisor in multiples]
            found = found + multiples
    return sorted(found)


def digits(n: int, base: int = 10) -> list[int]:
    """The highest first."""
    found = [n % base]
    while n >= base:
        n //= base
        found.append(n % base)
    return found[::-1]


def popcount(n: int) -> int:
    return bin(n).count("1")


def ctz(n: int) -> int:
    """The zero bits below the lowest 1, or 0 for 0."""
    return (n & -n).bit_length() - 1 if n else 0


def xor(numbers: Iterable[int]) -> int:
    total = 0
    for number in numbers:
        total ^= number
    return total


def mex(numbers: Iterable[int]) -> int:
    """The least number from 0 up that is not among them."""
    seen = set(numbers)
    least = 0
    while least in seen:
        least += 1
    return least


def distinct(items: Iterable[Any]) -> list[Any]:
    """In ascending order."""
    return [item for item, _ in itertools.groupby(sorted(items))]


def gcd_of_all(*numbers: int, of_two: Callable[[int, int], int] = math.gcd) -> int:
    """Before Python 3.9, gcd takes just two numbers."""
    return functools.reduce(of_two, numbers, 0)


def lcm(*numbers: int) -> int:
    """It came with Python 3.9."""
    return functools.reduce(lambda a, b: abs(a * b) // (math.gcd(a, b) or 1), numbers, 1)


def pairwise(items: Iterable[Any]) -> Iterator[Any]:
    """It came with Python 3.10."""
    firsts, seconds = itertools.tee(items)
    return zip(firsts, itertools.islice(seconds, 1, None))


def ascending(items: Iterable[Any], key: Any = None) -> list[Any]:
    """Python leaves the order of a set open."""
    return sorted(items, key=key)


def rank(item: Any) -> Any:
    """A key that also orders sets and None."""
    if isinstance(item, (tuple, frozenset)):
        return [sorted(map(rank, item)) if isinstance(item, frozenset) else list(map(rank, item))]
    return [] if item is None else [item]


class LeastFirst:
    """Python leaves open which item a set pops."""

    def __init__(self, items: Any, key: Any = None) -> None:
        self.items = items
        self.key = key

    def pop(self) -> Any:
        least = min(self.items, key=self.key)
        self.items.remove(least)
        return least


def plain_cache(function: Callable[..., Any]) -> Callable[..., Any]:
    """Remembers results."""
    results: dict[Hashable, Any] = {}

    def cached(*arguments: Any, **named: Any) -> Any:
        key: Hashable = (*arguments, *named.items()) if named else arguments
        try:
            is_known = key in results
        except TypeError:  # a list is no key
            key = repr(key)
            is_known = key in results
        if not is_known:
            results[key] = function(*arguments, **named)
        return results[key]

    vars(cached)["cache_clear"] = results.clear
    return cached


class TooDeep(Exception):
    """Gives up the calls of @cache functions that are under way, and lists them, the deepest first."""

    depth = 0

    def __init__(self) -> None:
        self.calls: list[Callable[[], Any]] = []


def call_until_done(call: Callable[[], Any]) -> None:
    waiting = [call]
    while waiting:
        try:
            waiting.pop()()
        except TooDeep as too_deep:
            waiting.extend(reversed(too_deep.calls))


def cache(function: Callable[..., Any]) -> Callable[..., Any]:
    """Remembers results. Calls that nest deeply are given up and made again, the deepest first, to spare the stack."""
    results: dict[Hashable, Any] = {}

    def cached(*arguments: Any, **named: Any) -> Any:
        key: Hashable = (*arguments, *named.items()) if named else arguments
        try:
            result = results.get(key)
        except TypeError:  # a list is no key
            key = repr(key)
            result = results.get(key)
        if result is not None:
            return result
        TooDeep.depth += 1
        try:
            if TooDeep.depth == 1:
                call_until_done(lambda: cached(*arguments, **named))
            elif TooDeep.depth > 50:
                raise TooDeep()
            else:
                results[key] = function(*arguments, **named)
            return results[key]
        except TooDeep as too_deep:
            too_deep.calls.append(lambda: cached(*arguments, **named))
            raise
        finally:
            TooDeep.depth -= 1

    vars(cached)["cache_clear"] = results.clear
    return cached


def never_given_up(work: Callable[[], Any]) -> Callable[[], Any]:
    """Makes the calls of @cache functions in the work the outermost, so that the work itself is done only once."""

    def whole_work() -> Any:
        depth, TooDeep.depth = TooDeep.depth, 0
        try:
            return work()
        finally:
            TooDeep.depth = depth

    return whole_work


def lru_cache(maxsize: Any = None) -> Callable[..., Any]:
    return cache(maxsize) if callable(maxsize) else cache


def search_depth_first(visit: Callable[[State], Iterator[State]], start: State) -> None:
    """Runs `visit`, which yields each state that must be visited before it can go on. The stack is a list."""
    line = [visit(start)]
    while line:
        for state in line[-1]:
            line.append(visit(state))
            break
        else:
            line.pop()


class WinnerSearch:
    """The player to move wins if some move leaves a state that loses."""

    def __init__(
        self,
        moves_of: Callable[[State], Iterable[State]],
        key_of: Callable[[State], Hashable],
        wins_without_move: Callable[[State], bool],
    ) -> None:
        self.moves_of = moves_of
        self.key_of = key_of
        self.wins_without_move = wins_without_move
        self.memo: dict[Hashable, bool] = {}

    def wins(self, state: State) -> bool:
        if self.key_of(state) not in self.memo:
            search_depth_first(self.visit, state)
        return self.memo[self.key_of(state)]

    def visit(self, state: State) -> Iterator[State]:
        has_move = False
        for option in self.moves_of(state):
            has_move = True
            key = self.key_of(option)
            if key not in self.memo:
                yield option
            if not self.memo[key]:
                self.memo[self.key_of(state)] = True
                return
        self.memo[self.key_of(state)] = not has_move and self.wins_without_move(state)


class ValueSearch:
    """A state's SG value is the mex of the values that its moves leave. A position's is the xor of its states'."""

    def __init__(self, moves_of: Callable[[State], Iterable[Position]], key_of: Callable[[State], Hashable]) -> None:
        self.moves_of = moves_of
        self.key_of = key_of
        self.memo: dict[Hashable, int] = {}

    def value(self, state: State) -> int:
        if self.key_of(state) not in self.memo:
            search_depth_first(self.visit, state)
        return self.memo[self.key_of(state)]

    def visit(self, state: State) -> Iterator[State]:
        seen = set()
        for option in self.moves_of(state):
            total = 0
            for part in states_of(option):
                key = self.key_of(part)
                if key not in self.memo:
                    yield part
                total ^= self.memo[key]
            seen.add(total)
        self.memo[self.key_of(state)] = mex(seen)


class DrawSearch:
    """Retrograde analysis: results spread back from the ends of the game. What they never reach is a draw."""

    def __init__(
        self,
        moves_of: Callable[[State], Iterable[State]],
        key_of: Callable[[State], Hashable],
        wins_without_move: Callable[[State], bool],
    ) -> None:
        self.moves_of = moves_of
        self.key_of = key_of
        self.wins_without_move = wins_without_move
        self.memo: dict[Hashable, bool | None] = {}

    def outcome(self, state: State) -> bool | None:
        """Whether the player to move wins, or None for a draw."""
        if self.key_of(state) not in self.memo:
            self.explore(state)
        return self.memo[self.key_of(state)]

    def explore(self, start: State) -> None:
        earlier: dict[Hashable, list[Hashable]] = {self.key_of(start): []}
        open_moves: dict[Hashable, int] = {}
        ends = {}
        states = [start]
        for state in states:
            key = self.key_of(state)
            open_moves[key] = 0
            for option in self.moves_of(state):
                open_moves[key] += 1
                later = self.key_of(option)
                if later not in earlier and later not in self.memo:
                    states.append(option)
                earlier.setdefault(later, []).append(key)
            if open_moves[key] == 0:
                ends[key] = self.wins_without_move(state)
        self.memo.update((key, ends.get(key)) for key in open_moves)
        decided = [key for key in earlier if self.memo[key] is not None]
        for later in decided:
            for key in earlier[later]:
                open_moves[key] -= 1
                if self.memo[key] is None and (not self.memo[later] or open_moves[key] == 0):
                    self.memo[key] = not self.memo[later]
                    decided.append(key)


last_fields: dict[str, object] = {}


def has_changed(user: str, *fields: object) -> bool:
    """Whether these fields differ from those that `user` was worked out for."""
    is_same = last_fields.get(user) == fields
    last_fields[user] = fields
    return not is_same


def as_text(result: int | str | Iterable[object]) -> str:
    return str(result) if isinstance(result, (int, str)) else " ".join(map(str, result))


FRAME_BYTES = 1024  # no call of Python's takes more stack
MOST_FRAMES = 1 << 23


def frames_in_place() -> int:
    """How deep calls may nest on the stack that the program was given. A judge's large stack is used to its end."""
    if sys.platform == "win32":
        return 1000
    import resource

    size = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return size // FRAME_BYTES if 0 <= size < 128 << 20 else MOST_FRAMES


def allow_recursion() -> None:
    """PyPy reserves memory for the whole of its limit, so there it starts low."""
    sys.setrecursionlimit(min(frames_in_place(), 8192 if sys.implementation.name == "pypy" else MOST_FRAMES))


def with_deep_stack(work: Callable[[], Any]) -> Any:
    """Works in place. If the recursion gets too deep, it starts again with four times the room."""
    frames = 0
    while True:
        try:
            return with_frames(frames, work) if frames else work()
        except RecursionError:
            frames = 4 * (frames or sys.getrecursionlimit())
        if frames > MOST_FRAMES:
            sys.exit("the recursion is too deep")


def with_frames(frames: int, work: Callable[[], Any]) -> Any:
    """On a thread, if the given stack may be too small and a thread can be started."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(frames)
    if frames <= frames_in_place():
        return work()
    import threading
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(min(frames * FRAME_BYTES, 255 << 20 if sys.platform == "win32" else 1 << 30))
    try:
        with ThreadPoolExecutor() as pool:
            try:
                future = pool.submit(work)
            except RuntimeError:
                return work()
            return future.result()
    finally:
        sys.setrecursionlimit(limit)


tokens = (token for line in sys.stdin for token in line.replace("\x1a", " ").split())


def read_word() -> str:
    """The end of input ends the program."""
    for token in tokens:
        return token
    sys.exit()


def read_number() -> int:
    return int(read_word())
