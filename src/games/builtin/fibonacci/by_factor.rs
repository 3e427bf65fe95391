//! The tables of the last few factors.

use super::{Moves, Quotas};
use std::collections::HashMap;

pub struct QuotasByFactor(HashMap<u64, Quotas>);

impl QuotasByFactor {
    pub fn new() -> QuotasByFactor {
        QuotasByFactor(HashMap::new())
    }

    fn table(&mut self, factor: u64) -> &mut Quotas {
        if self.0.len() == 16 && !self.0.contains_key(&factor) {
            self.0.clear();
        }
        self.0.entry(factor).or_insert_with(|| Quotas::new(factor))
    }

    pub fn value(&mut self, factor: u64, pile: u64) -> u64 {
        self.table(factor).value(pile)
    }

    pub fn moves(&mut self, factor: u64, pile: u64, target: u64, found: &mut Moves) {
        self.table(factor).moves(pile, target, found);
    }
}
