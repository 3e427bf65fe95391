// The values of Fibonacci Nim have no known formula. They depend on the pile and on the quota, the most that may be
// taken from it, and grow with the quota. A pile that is left by ever larger takes passes through its values in order.
// Following those changes, and not every take, makes a pile cost O(value * log n).
struct Quotas {
    typedef std::vector<unsigned> Piles;
    u64 factor;
    std::vector<Piles> steps;    // for each pile, the least quota at which its value passes 0, passes 1, and so on
    Piles now;                   // each pile's value when left by a take from the newest pile
    std::vector<Piles> changes;  // for each newest pile, those whose value changes then
    std::vector<Piles> holders;  // for each value, a heap of the piles that have it or once had it

    explicit Quotas(u64 factor) : factor(std::min(factor, 1ULL << 32)), changes(1) {}

    size_t under(u64 pile, u64 quota) const {
        return std::upper_bound(steps[pile].begin(), steps[pile].end(), quota) - steps[pile].begin();
    }

    void change(size_t left, size_t next) {
        size_t value = now[left] = under(left, factor * (next - left));
        if (value >= holders.size()) holders.resize(value + 1);
        holders[value].push_back(left), std::push_heap(holders[value].begin(), holders[value].end());
        if (value < steps[left].size()) changes[left + (steps[left][value] - 1) / factor + 1].push_back(left);
    }

    u64 value(u64 pile) {
        for (size_t next = steps.size(); next <= pile; next++) {
            Piles due, quotas;
            changes.resize(2 * next + 2), due.swap(changes[next]);
            for (size_t i = 0; i < due.size(); i++) change(due[i], next);
            for (size_t value = 0, quota = 0; value < holders.size(); value++) {
                Piles &heap = holders[value];
                while (!heap.empty() && now[heap[0]] != value) std::pop_heap(heap.begin(), heap.end()), heap.pop_back();
                if (heap.empty()) break;
                quotas.push_back(quota = std::max<size_t>(quota, next - heap[0]));
            }
            steps.push_back(quotas), now.push_back(0), changes[next + 1].push_back(next);
        }
        return under(pile, pile - 1);
    }

    void moves(u64 pile, u64 target, Moves &found) const {
        for (u64 take = 1; take < pile; take++)
            if (under(pile - take, factor * take) == target) found.add(pile - take);
    }
};
