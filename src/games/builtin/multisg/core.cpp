// Lasker's Nim: take any number from one pile, or split a pile in two.
// SG(n) = n + 1 if n mod 4 = 3, n - 1 if n mod 4 = 0 and n > 0, and else n. Takes alone would make it Nim, but the
// split 1 + (4k + 2) has the value 4k + 3. No split of n has the value SG(n).
Wide lasker_value(u64 pile) { return Wide(pile + (pile % 4 == 3) - (pile % 4 == 0 && pile > 0), pile == ~0ULL); }
