# Take a number of stones that is coprime to the pile, as in Codeforces 2004E. An odd pile's SG value is the place of its
# least factor among the primes.
primes = [number for number in range(max(a) + 1) if is_prime(number)]

def worth(pile):
    if pile == 1 or pile % 2 == 0:
        return pile % 2
    return bisect_right(primes, factors(pile)[0])

def answer():
    return xor(worth(pile) for pile in a)
