// Nim: take any number from one pile. SG(n) = n, because a pile can become any smaller one (Bouton).
u64 nim_value(u64 pile) { return pile; }
