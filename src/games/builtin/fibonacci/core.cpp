// Fibonacci Nim: take at most `factor` times the last take; the first take is not the whole pile.
// Each losing pile is the last one plus the least losing pile that is at least a `factor`-th of it: the Fibonacci
// numbers for a factor of 2. Any pile is a sum of them, each over `factor` times the next, and taking the smallest wins.
struct Fibonacci {
    u64 factor, safe;  // up to `safe`, a product with `factor` fits
    List losing;
    size_t addend;

    explicit Fibonacci(u64 factor) : factor(factor), safe(~0ULL / factor), losing(1, 1), addend(0) {
        losing.reserve(16 * std::min<u64>(factor, 100000));
    }

    // The largest losing pile up to `pile`, which is at least 1.
    u64 floor(u64 pile) {
        for (u64 last = losing.back(); last < pile; losing.push_back(last += losing[addend])) {
            while (losing[addend] <= safe && losing[addend] * factor < last) addend++;
            if (losing[addend] > ~last) break;
        }
        return std::upper_bound(losing.begin(), losing.end(), pile)[-1];
    }

    bool wins(u64 pile) { return pile > 0 && floor(pile) < pile; }
};
