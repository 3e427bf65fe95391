// Subtraction games: take a number of stones that is in a set. SG(n) is the mex of SG(n - s), over the takes s.
struct Subtraction {
    List set, values;

    explicit Subtraction(const List &set) : set(set) {}

    u64 value(u64 pile) {
        for (u64 next = values.size(); next <= pile; next++) {
            std::vector<char> seen(set.size() + 1);
            for (size_t i = 0; i < set.size(); i++)
                if (set[i] <= next) seen[values[next - set[i]]] = 1;
            values.push_back(std::find(seen.begin(), seen.end(), 0) - seen.begin());
        }
        return values[pile];
    }
};
