# Move one token along an edge of a graph without cycles. The vertices are 0 to v.
# Options: --layout 'v e {tail head}[e] k tokens[k]'
def find_successors():
    lists = [[] for _ in range(v + 1)]
    for a, b in distinct(zip(tail, head)):
        lists[a].append(b)
    return lists

successors = find_successors()

def moves(vertex):
    yield from successors[vertex]

def start():
    return parts(tokens)
