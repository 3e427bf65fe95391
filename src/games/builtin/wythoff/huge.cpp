// Wythoff's game on piles of any size. The losing pairs are (floor(d phi), floor(d phi) + d), and
// floor(d phi) = d + floor(d / phi).

// floor((n + 1) / phi): write n as a sum of Fibonacci numbers, and put the one before in place of each.
Big over_phi(Big n) {
    Big before = big("1"), term = before, sum;
    for (; is_below(term, n); before.swap(term)) before = plus(before, term);
    for (; !n.empty(); before.swap(term)) {
        if (!is_below(n, term)) n = minus(n, term), sum = plus(sum, before);
        term = minus(term, before);
    }
    return sum;
}

bool digits_are_losing(const std::string &a, const std::string &b) {
    Big low = big(a), high = big(b);
    if (is_below(high, low)) low.swap(high);
    Big gap = minus(high, low);
    return gap.empty() ? low.empty() : plus(gap, over_phi(minus(gap, big("1")))) == low;
}
