# Cut an edge of a tree. What is no longer joined to vertex 1 falls off.
# Options: --layout 'v {a b}[v-1]'
def joined_to_root(edges):
    reached = [1]
    for vertex in reached:
        for x, y in edges:
            if x == vertex and y not in reached:
                reached.append(y)
            if y == vertex and x not in reached:
                reached.append(x)
    return [(x, y) for x, y in edges if x in reached]

def moves(edges):
    for i in range(len(edges)):
        yield joined_to_root(edges[:i] + edges[i + 1:])

def start():
    return list(zip(a, b))
