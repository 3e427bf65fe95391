// Bash's game: take 1 to max stones. SG(n) = n mod (max + 1), because a move can reach every smaller remainder and
// cannot keep the remainder.
u64 bash_value(u64 max, u64 pile) { return pile <= max ? pile : pile % (max + 1); }
