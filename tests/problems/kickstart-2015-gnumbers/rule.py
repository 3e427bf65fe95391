# Divide out one prime factor completely. Who faces a digit sum that is 1 or a prime loses.
def moves(n):
    total = sum(digits(n))
    if total == 1 or is_prime(total):
        return
    for p in distinct(factors(n)):
        rest = n
        while rest % p == 0:
            rest //= p
        yield rest
