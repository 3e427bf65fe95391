// Take 1 to floor(pile / divisor) stones. A pile and the piles it can become hold each value up to that quotient once.
// So a multiple of the divisor has the quotient as its value, and any other pile has that of the pile just out of reach.
// Steps of one length are taken together: O(min(pile / divisor, divisor log pile)).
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
