// Nim: take any number from one pile. A pile can become any smaller one, so it is worth its size (Bouton).
u64 nim_value(u64 pile) { return pile; }
