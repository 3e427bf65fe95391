# An odd count of even numbers wins. Otherwise the only hope is to lower the one odd number, which halves them all.
def is_won(numbers):
    odd = [number for number in numbers if number % 2 == 1]
    if (len(numbers) - len(odd)) % 2 == 1:
        return True
    if len(odd) != 1 or odd[0] == 1:
        return False
    even = [number - number % 2 for number in numbers]
    common = gcd_of(even)
    return not is_won([number // common for number in even])

def first_wins():
    return is_won(a)
