// Bash's game: take 1 to `max` stones. From a multiple of `max` + 1 no move reaches another, and from any other pile
// the moves reach every smaller remainder, so a pile is worth its remainder.
u64 bash_value(u64 max, u64 pile) { return pile <= max ? pile : pile % (max + 1); }
