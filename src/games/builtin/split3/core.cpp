// Take any number from one pile, or split a pile in three.
// SG(n) = n + 1 if n mod 8 = 7, n - 1 if n mod 8 = 0 and n > 0, and else n. Takes alone would make it Nim, but the
// split 1 + 2 + (8k + 4) has the value 8k + 7. No split of n has the value SG(n).
Wide split3_value(u64 pile) { return Wide(pile + (pile % 8 == 7) - (pile % 8 == 0 && pile > 0), pile == ~0ULL); }
