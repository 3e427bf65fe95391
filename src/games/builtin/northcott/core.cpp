// Northcott's game: each row holds a piece of either player, which slides along it but cannot pass the other. A retreat
// is undone by following it, so the gap between the pieces is a Nim pile.
u64 northcott_value(u64 a, u64 b) { return std::max(a, b) - std::min(a, b) - 1; }
