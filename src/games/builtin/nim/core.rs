//! Nim: take any number from one pile. A pile can become any smaller one, so it is worth its size (Bouton).

pub fn nim_value(pile: u64) -> u64 {
    pile
}
