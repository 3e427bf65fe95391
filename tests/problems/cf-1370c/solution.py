# The losing numbers are 1, the powers of 2 from 4 up, and twice an odd prime.
for _ in range(int(input())):
    n = int(input())
    half = n // 2
    is_twice_prime = n % 4 == 2 and half > 1 and all(half % q for q in range(3, int(half**0.5) + 1, 2))
    print("FastestFinger" if n != 2 and n & (n - 1) == 0 or is_twice_prime else "Ashishgup")
