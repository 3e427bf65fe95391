//! A small cache from words to places in a list.

use crate::scan::Key;

const SLOT_BITS: u32 = 8;

/// A word stays until another takes its slot.
pub struct Recent([(Key, usize); 1 << SLOT_BITS]);

impl Default for Recent {
    fn default() -> Recent {
        Recent([(0, 0); _])
    }
}

impl Recent {
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<usize> {
        let (held, place) = self.0[slot(key)];
        (held == key).then_some(place)
    }

    pub fn set(&mut self, key: Key, place: usize) {
        self.0[slot(key)] = (key, place);
    }
}

#[inline(always)]
fn slot(key: Key) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let last_bytes = (key >> u64::BITS) as u64;
    (last_bytes.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - SLOT_BITS)) as usize
}
