# Split n into prime powers by trial division, then search the subsets of them.
from functools import lru_cache
from itertools import compress
from math import isqrt, prod

numbers = [int(input()) for _ in range(int(input()))]
limit = isqrt(max(numbers)) + 200
sieve = bytearray([0, 0]) + bytearray([1]) * limit
for p in range(2, isqrt(len(sieve)) + 1):
    if sieve[p]:
        sieve[p * p :: p] = bytes(len(range(p * p, len(sieve), p)))
primes = list(compress(range(len(sieve)), sieve))


def prime_powers(n):
    for p in primes:
        if p * p > n:
            break
        if n % p == 0:
            power = p
            while n % (power * p) == 0:
                power *= p
            n //= power
            yield power
    if n > 1:
        yield n


@lru_cache(maxsize=None)
def is_won(powers):
    digit_sum = sum(map(int, str(prod(powers))))
    return digit_sum != 1 and not sieve[digit_sum] and any(not is_won(powers - {power}) for power in powers)


for case, n in enumerate(numbers, 1):
    print(f"Case #{case}:", "Laurence" if is_won(frozenset(prime_powers(n))) else "Seymour")
