// Take 1 to n / k stones from a pile of n, rounded down, where k is the divisor. SG(n) = n / k if k divides n, else
// SG(n - n / k - 1). That is because n and the piles that it can become hold each value from 0 to n / k once.
// Steps of one length are taken together: O(min(n / k, k log n)).
template <class Number> Number descend(Number divisor, Number pile) {
    for (Number rest; (rest = pile % divisor) != 0;) {
        Number step = pile / divisor + 1;
        pile -= rest <= step ? step : ((rest - 1) / step + 1) * step;
    }
    return pile / divisor;
}

// Division is several times as fast on 32 bits.
u64 fraction_value(u64 divisor, u64 pile) {
    return (divisor | pile) >> 32 ? descend<u64>(divisor, pile) : descend<unsigned>(divisor, pile);
}
