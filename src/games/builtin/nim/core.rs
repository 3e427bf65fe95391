//! Nim: take any number from one pile. SG(n) = n, because a pile can become any smaller one (Bouton).

pub fn nim_value(pile: u64) -> u64 {
    pile
}
