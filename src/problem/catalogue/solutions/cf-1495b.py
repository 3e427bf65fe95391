# Each player picks an index of p. Then the first steps down and the second steps up, never onto the other.
# The first wins only from a peak where the only two longest slopes meet, and only if they have an even number of steps.
def climbs(heights):
    """For each index, the steps of the rise that ends there."""
    steps = [0] * n
    for i in range(1, n):
        if heights[i] > heights[i - 1]:
            steps[i] = steps[i - 1] + 1
    return steps

def answer():
    left = climbs(p)
    right = climbs(p[::-1])[::-1]
    longest = max(left + right)
    is_one_peak = (left + right).count(longest) == 2 and (longest, longest) in zip(left, right)
    return int(is_one_peak and longest % 2 == 0)
