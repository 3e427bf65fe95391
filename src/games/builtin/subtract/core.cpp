// Subtraction games: take a number of stones that is in a set. A pile's value is the mex of the piles it can become.
// That depends only on a window of values as long as the largest take. So once such a window has come twice, the
// values repeat for ever.
struct Subtraction {
    List set;
    std::vector<unsigned> values, seen_by;
    Period period;
    bool winners_only;  // every winning pile gets the value 1, which is faster and is enough for a single pile

    Subtraction(const List &takes, bool winners_only)
        : set(takes), values(1), seen_by(takes.size() + 1), winners_only(winners_only) {
        std::sort(set.begin(), set.end());
    }

    u64 value(u64 pile) {
        while (!period.period && values.size() <= pile) {
            unsigned next = values.size(), value = 0;
            for (size_t i = 0; i < set.size() && set[i] <= next; i++) {
                unsigned option = values[next - set[i]];
                seen_by[option] = next;
                if (winners_only && option == 0) break;
            }
            while (seen_by[value] == next && !(winners_only && value)) value++;
            values.push_back(value);
            if ((next & (next + 1)) == 0) period = find_period(values, 1, set.empty() ? 0 : set.back());
        }
        return values[period.reduce(pile)];
    }

    // One less than the period, for which the table grows until it is proved.
    u64 top() { return value(~0ULL), period.period - 1; }
};
