# Retrograde analysis, with the words as edges between strings of three letters.
import sys
from collections import Counter, defaultdict

words = sys.stdin.read().split()[1:]
open_edges = Counter(word[:3] for word in words)
sources = defaultdict(list)
for word in words:
    sources[word[-3:]].append(word[:3])
result = {node: "Takahashi" for node in sources if open_edges[node] == 0}
queue = list(result)
for node in queue:
    for source in sources[node]:
        open_edges[source] -= 1
        if source not in result and (result[node] == "Takahashi" or open_edges[source] == 0):
            result[source] = "Aoki" if result[node] == "Takahashi" else "Takahashi"
            queue.append(source)
print("\n".join(result.get(word[-3:], "Draw") for word in words))
