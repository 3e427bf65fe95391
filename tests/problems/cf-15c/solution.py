# The xor of 0 to k repeats its form every 4 numbers.
def xor_up_to(k):
    return [k, 1, k + 1, 0][k % 4]


total = 0
for _ in range(int(input())):
    low, length = map(int, input().split())
    total ^= xor_up_to(low - 1) ^ xor_up_to(low + length - 1)
print("tolik" if total else "bolik")
