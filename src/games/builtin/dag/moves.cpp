// A token moves to a successor that has the wanted SG value, the lowest vertex first.
struct Tokens {
    Dag dag;
    std::vector<List> sorted;  // for a vertex whose moves have been asked for: SG value << 32 | successor

    explicit Tokens(const List &edges) : dag(edges), sorted(dag.next.size()) {}

    u64 value(u64 token) const { return dag.value(token); }

    // The first call for a vertex sorts its successors. Each later one is a binary search.
    void moves(u64 token, u64 target, Moves &found) {
        if (token >= sorted.size()) return;
        List &keys = sorted[token];
        if (keys.empty()) {
            const std::vector<int> &next = dag.next[token];
            for (size_t i = 0; i < next.size(); i++) keys.push_back(dag.value(next[i]) << 32 | next[i]);
            std::sort(keys.begin(), keys.end());
            keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        }
        size_t at = std::lower_bound(keys.begin(), keys.end(), target << 32) - keys.begin();
        for (; at < keys.size() && keys[at] >> 32 == target; at++) found.add((unsigned)keys[at]);
    }
};
