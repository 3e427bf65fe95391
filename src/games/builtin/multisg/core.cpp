// Lasker's Nim: take any number from one pile, or split a pile in two. Takes alone would make it Nim. A xor is at most
// the sum and has its parity, so the parts' remainders show that a split has the one value that takes lack only for a
// pile of 4k + 3, as 1 + (4k + 2). So 4k + 3 and 4k + 4 swap values.
Wide lasker_value(u64 pile) { return Wide(pile + (pile % 4 == 3) - (pile % 4 == 0 && pile > 0), pile == ~0ULL); }
