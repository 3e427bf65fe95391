a, b, c, d = map(int, input().split())
primes = {p for p in range(2, 201) if all(p % q for q in range(2, p))}
print("Aoki" if all(primes & set(range(x + c, x + d + 1)) for x in range(a, b + 1)) else "Takahashi")
