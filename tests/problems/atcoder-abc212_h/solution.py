# After the Walsh-Hadamard transform, the lists with xor 0 are a mean of geometric series.
MOD = 998244353
n, k = map(int, input().split())
sizes = set(map(int, input().split()))
spectrum = [int(size in sizes) for size in range(2 ** max(sizes).bit_length())]
for _ in range(max(sizes).bit_length()):
    pairs = list(zip(spectrum[::2], spectrum[1::2]))
    spectrum = [p + q for p, q in pairs] + [p - q for p, q in pairs]


def series(x):
    return n if x == 1 else (pow(x, n + 1, MOD) - x) * pow(x - 1, -1, MOD)


print((series(k) - sum(map(series, spectrum)) * pow(len(spectrum), -1, MOD)) % MOD)
