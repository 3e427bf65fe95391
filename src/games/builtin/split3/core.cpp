// Take any number from one pile, or split a pile in three. Takes alone would make it Nim. A xor is at most the sum and
// has its parity, so the parts' remainders show that a split has the one value that takes lack only for a pile of 8k +
// 7, as 1 + 2 + (8k + 4). So 8k + 7 and 8k + 8 swap values.
Wide split3_value(u64 pile) { return Wide(pile + (pile % 8 == 7) - (pile % 8 == 0 && pile > 0), pile == ~0ULL); }
