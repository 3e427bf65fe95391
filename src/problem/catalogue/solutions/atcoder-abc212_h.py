# Count the games of Nim with 1 to n piles, each of a size in a, that the first player wins.
# After the Walsh-Hadamard transform of the sizes, the count of games with xor 0 is a mean of geometric series.
MOD = 998244353

def inverse(x):
    return pow(x, MOD - 2, MOD)

def series(x):
    """x + x^2 + ... + x^n"""
    return n if x == 1 else (pow(x, n + 1, MOD) - x) * inverse(x - 1) % MOD

def answer():
    bits = max(a).bit_length()
    spectrum = [0] * 2**bits
    for size in a:
        spectrum[size] = 1
    for bit in range(bits):
        for high in range(2**bits):
            if high >> bit & 1:
                low = high - 2**bit
                spectrum[low], spectrum[high] = spectrum[low] + spectrum[high], spectrum[low] - spectrum[high]
    lost = sum(series(x) for x in spectrum) % MOD * inverse(2**bits)
    return (series(k) - lost) % MOD
