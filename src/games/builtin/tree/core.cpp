// Cut an edge of a tree; what is no longer joined to vertex 1 falls off. SG(v) is the xor of SG(c) + 1 over the
// children c of the vertex v (the colon principle of green Hackenbush).
struct Vertex {
    unsigned degree, parent, value;  // `parent` is the xor of the neighbours that are still there
};

// Strips the leaves one by one, in linear time, and lists them, children first. Nothing branches on the tree's shape.
std::vector<Vertex> strip_leaves(const List &edges, std::vector<unsigned> &order) {
    std::vector<Vertex> vertices(edges.size() / 2 + 2);
    for (size_t at = 0; at < edges.size(); at++) vertices[edges[at]].degree++, vertices[edges[at]].parent ^= edges[at ^ 1];
    vertices[1].degree += 2;  // the root never becomes a leaf
    order.resize(vertices.size());
    size_t leaves = 0;
    for (size_t i = 2; i < vertices.size(); i++) order[leaves] = i, leaves += vertices[i].degree == 1;
    for (size_t done = 0; done < leaves; done++) {
        Vertex &leaf = vertices[order[done]], &above = vertices[leaf.parent];
        above.parent ^= order[done], above.value ^= leaf.value + 1;
        order[leaves] = leaf.parent, leaves += --above.degree == 1;
    }
    order.resize(leaves);
    return vertices;
}

u64 tree_value(const List &edges) {
    std::vector<unsigned> order;
    return strip_leaves(edges, order)[1].value;
}
