// Take min to max stones. SG(n) = (n mod (min + max)) / min, rounded down. So the values come in runs of min piles: a
// move always leaves its run, never goes back a whole period, and can reach each earlier run of its period.
u64 take_rest(u64 min, u64 max, u64 pile) { return min + max < max ? pile : pile % (min + max); }

u64 take_value(u64 min, u64 max, u64 pile) { return take_rest(min, max, pile) / min; }
