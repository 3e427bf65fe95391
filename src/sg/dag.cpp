// Tokens on a graph without cycles: move one token along an edge. A vertex's value is the mex of its successors'.
struct Dag {
    std::vector<std::vector<int> > next;
    std::vector<int> values;

    // `edges` holds `from, to` pairs. Linear, by a depth-first search that keeps its own stack.
    explicit Dag(const List &edges) {
        int size = edges.empty() ? 0 : *std::max_element(edges.begin(), edges.end()) + 1;
        next.resize(size), values.resize(size, -1);
        for (size_t i = 0; i < edges.size(); i += 2) next[edges[i]].push_back(edges[i + 1]);
        std::vector<int> stack, seen_by(size + 1, -1);
        std::vector<size_t> done(size);
        for (int root = 0; root < size; root++) {
            if (values[root] < 0) stack.push_back(root);
            while (!stack.empty()) {
                int vertex = stack.back();
                const std::vector<int> &to = next[vertex];
                while (done[vertex] < to.size() && values[to[done[vertex]]] >= 0) done[vertex]++;
                if (done[vertex] < to.size()) {
                    stack.push_back(to[done[vertex]++]);
                    continue;
                }
                for (size_t i = 0; i < to.size(); i++) seen_by[values[to[i]]] = vertex;
                for (values[vertex] = 0; seen_by[values[vertex]] == vertex;) values[vertex]++;
                stack.pop_back();
            }
        }
    }

    u64 value(u64 vertex) const { return vertex < values.size() ? values[vertex] : 0; }
};
