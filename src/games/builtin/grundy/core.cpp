// Grundy's game: split a pile into two unequal piles. A pile's value is the mex of its splits; no formula is known.
struct Splits {
    std::vector<unsigned> values;

    // O(n^2).
    u64 value(u64 pile) {
        for (size_t next = values.size(); next <= pile; next++) {
            std::vector<char> seen(next + 1);
            for (size_t small = 1; 2 * small < next; small++) seen[values[small] ^ values[next - small]] = 1;
            values.push_back(std::find(seen.begin(), seen.end(), 0) - seen.begin());
        }
        return values[pile];
    }

    // No pile from 1223 to a million loses. That is computed, not proved, so it says nothing of larger piles.
    bool wins(u64 pile) { return (1223 <= pile && pile <= 1000000) || value(pile) != 0; }
};
