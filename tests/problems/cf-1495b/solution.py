# Only a peak wins: where the only two longest slopes meet, and have an even number of steps.
input()
heights = list(map(int, input().split()))


def climbs(values):
    steps = [0]
    for before, here in zip(values, values[1:]):
        steps.append(steps[-1] + 1 if here > before else 0)
    return steps


left, right = climbs(heights), climbs(heights[::-1])[::-1]
longest = max(left + right)
is_one_peak = (left + right).count(longest) == 2 and (longest, longest) in zip(left, right)
print(int(is_one_peak and longest % 2 == 0))
