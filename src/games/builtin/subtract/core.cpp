// Subtraction games: take a number of stones that is in a set. SG(n) is the mex of SG(n - s), over the takes s.
// That depends only on a window of values as long as the largest take. So once such a window has come twice, the
// values repeat for ever. If g divides every take, the pile n plays as n / g does with the takes divided by g.
struct Subtraction {
    u64 gcd;  // the takes, the table and its period are all in units of this many stones
    List takes;
    std::vector<unsigned> values, seen_by;
    std::vector<char> wins;
    Period period;
    bool winners_only;  // every winning pile gets the value 1, which is faster and is enough for a single pile

    Subtraction(const List &set, bool winners_only)
        : gcd(0), takes(set), values(1), seen_by(set.size() + 1), winners_only(winners_only) {
        for (size_t i = 0; i < set.size(); i++)
            for (u64 other = set[i]; other; std::swap(gcd, other)) gcd %= other;
        if (!gcd) gcd = 1;
        for (size_t i = 0; i < set.size(); i++) takes[i] /= gcd;
        std::sort(takes.begin(), takes.end());
    }

    u64 value(u64 pile) {
        pile /= gcd;
        while (!period.period && values.size() <= pile) {
            // Looking for a period pays while the pile is still far off, or once the table is large.
            u64 size = 2 * values.size();
            if (size <= pile / 64 || size >= 1 << 22) double_and_prove();
            else if (winners_only && pile < 1 << 22) return wins_by_sieve(pile);
            else grow(std::max(size, std::min<u64>(pile + 1, 1 << 21)));
        }
        return values[period.reduce(pile)];
    }

    void double_and_prove() {
        grow(2 * values.size());
        period = find_period(values, 1, takes.empty() ? 0 : takes.back());
    }

    void grow(size_t size) {
        size_t pile = values.size();
        values.resize(size);
        if (winners_only) return find_winners(pile);
        for (; pile < size; pile++) {
            for (size_t i = 0; i < takes.size() && takes[i] <= pile; i++) seen_by[values[pile - takes[i]]] = pile;
            while (seen_by[values[pile]] == pile) values[pile]++;
        }
    }

    void find_winners(size_t pile) {
        for (; pile < values.size(); pile++)
            for (size_t i = 0; i < takes.size() && takes[i] <= pile && !values[pile]; i++)
                values[pile] = !values[pile - takes[i]];
    }

    // Without a period, a byte a pile is fastest: each losing pile marks the piles that can move to it.
    bool wins_by_sieve(size_t last) {
        if (wins.size() > last) return wins[last];
        size_t size = std::max(last + 1, 2 * wins.size());
        wins.assign(size, 0);
        char *first = &wins[0], *end = first + size;
        const u64 *smallest = takes.empty() ? 0 : &takes[0], *past = smallest + takes.size();
        for (char *pile = first; pile < end; pile++)
            if (!*pile)
                for (const u64 *take = smallest; take < past && *take < u64(end - pile); take++) pile[*take] = 1;
        return wins[last];
    }

    // One less than the period in stones, for which the table grows until it is proved.
    u64 top() {
        while (!period.period) double_and_prove();
        return period.period * gcd - 1;
    }
};
