# A pair with both maxima wins. Else nobody may take a maximum first, so all those pairs go.
for case in range(1, int(input()) + 1):
    pairs = {tuple(map(int, input().split())) for _ in range(int(input()))}
    while pairs:
        top = tuple(map(max, zip(*pairs)))
        if top in pairs:
            break
        pairs = {pair for pair in pairs if pair[0] < top[0] and pair[1] < top[1]}
    print(f"Case #{case}:", "YES" if pairs else "NO")
