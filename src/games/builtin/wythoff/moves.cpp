// Wythoff's game has one losing pair for each difference, and each number is in one losing pair.

// floor((n + 1) / phi): write n as a sum of Fibonacci numbers, and put the one before in place of each.
u64 over_phi(u64 n) {
    u64 before = 1, term = 1, sum = 0;
    while (term <= n && before <= n - term) term += before, before = term - before;
    for (; n > 0; before = term - before, term -= before)
        if (term <= n) n -= term, sum += before;
    return sum;
}

// The other pile of the losing pair that holds this one, or the largest u64 if that is less.
u64 partner(u64 pile) {
    u64 part = over_phi(pile);
    return is_losing(part, pile) ? part : pile + std::min(part, ~pile);
}

void wythoff_moves(u64 a, u64 b, Moves &found) {
    if (partner(b) < a) found.add(partner(b), b);
    if (partner(a) < b) found.add(a, partner(a));
    u64 low = std::min(a, b), gap = std::max(a, b) - low, more = gap ? over_phi(gap - 1) : 0;
    if (gap < low && more < low - gap) found.add(a - (low - gap - more), b - (low - gap - more));
}
