// Hands down from the root the SG value that each subtree should have. A cut wins if its branch should have the value
// 0.
void tree_moves(const List &edges, Moves &found) {
    std::vector<unsigned> order;
    std::vector<Vertex> vertices = strip_leaves(edges, order);
    // What each vertex should be worth; -1 once its edge is to be cut, and less where no cut will do.
    std::vector<int> wanted(vertices.size());
    for (size_t i = order.size(); i--;) {
        const Vertex &leaf = vertices[order[i]];
        int others = vertices[leaf.parent].value ^ (leaf.value + 1);
        wanted[order[i]] = wanted[leaf.parent] < 0 ? -2 : (wanted[leaf.parent] ^ others) - 1;
    }
    for (found.at = 0; found.at < edges.size() / 2; found.at++) {
        u64 a = edges[2 * found.at], b = edges[2 * found.at + 1];
        if (wanted[a != 1 && vertices[a].parent == b ? a : b] == -1) found.add_all(0, 0);
    }
}
