//! A hash table of states, by open addressing with linear probing.
//!
//! A search spends most of its time waiting for this table's memory. So a state that fits in 96 bits stands in its
//! slot, and takes one read; only a longer one is kept apart.

use crate::memory;
use crate::sg::search::{BYTES, Limit, Width, reserve};

const FEWEST_SLOTS: usize = 32;
/// The bits of a slot that can hold a state. One more says that they do.
const SHORT_BITS: usize = 95;
const IS_SHORT: u32 = 1 << 31;
/// The `high` of a slot whose state is kept apart.
const IS_LONG: u32 = 1;

#[derive(Clone, Copy, Default)]
struct HashSlot {
    /// The low bits of a short state. For a long one, its hash above its place in `long_states`.
    low: u64,
    /// The high bits of a short state under `IS_SHORT`; or `IS_LONG`; or 0 in a free slot.
    high: u32,
    entry: u32,
}

impl HashSlot {
    #[inline(always)]
    fn hash(&self) -> usize {
        if self.high == IS_LONG {
            (self.low >> 32) as usize
        } else {
            finish(mix(self.low ^ SEED) ^ u64::from(self.high))
        }
    }
}

pub struct HashTable {
    width: Width,
    /// With a fixed width, the bits that each number has in a short state.
    number_bits: u32,
    slots: Vec<HashSlot>,
    pub long_states: Vec<i64>,
    count: usize,
}

impl HashTable {
    pub fn new(width: Width) -> HashTable {
        let number_bits = match width {
            Width::Fixed(width) => (SHORT_BITS / width).clamp(1, 64) as u32,
            Width::Varied => 0,
        };
        HashTable { width, number_bits, slots: Vec::new(), long_states: Vec::new(), count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count * 4 >= self.slots.len() * 3
    }

    /// A state in at most `SHORT_BITS` bits, if it fits.
    #[inline(always)]
    fn shortened(&self, state: &[i64]) -> Option<u128> {
        match (self.width, state) {
            // The length takes the two highest bits.
            (Width::Varied, &[_, first]) => Some(2 << (SHORT_BITS - 2) | u128::from(first as u64)),
            (Width::Varied, &[_, first, second]) if second as u64 >> (SHORT_BITS - 66) == 0 => {
                Some(3 << (SHORT_BITS - 2) | (second as u128) << 64 | u128::from(first as u64))
            }
            (Width::Fixed(width), _) if width <= SHORT_BITS => {
                let unused = 64 - self.number_bits;
                state.iter().try_fold(0, |bits: u128, &number| {
                    let fits = number << unused >> unused == number;
                    fits.then_some(bits << self.number_bits | u128::from((number as u64) << unused >> unused))
                })
            }
            _ => None,
        }
    }

    /// The index of a state's slot. Or else that of the slot that is free for it, with what to put there.
    #[inline(always)]
    fn find(&self, state: &[i64]) -> Result<usize, (usize, HashSlot)> {
        if let Some(bits) = self.shortened(state) {
            let wanted = HashSlot { low: bits as u64, high: (bits >> 64) as u32 | IS_SHORT, entry: 0 };
            return self.probe(wanted, |slot| slot.low == wanted.low && slot.high == wanted.high);
        }
        let hash = finish(state.iter().fold(SEED, |hash, &number| mix(hash ^ number as u64)));
        let wanted = HashSlot { low: (hash as u64) << 32 | self.long_states.len() as u64, high: IS_LONG, entry: 0 };
        self.probe(wanted, |slot| {
            // Two states of different lengths differ in their first number.
            let is_same = || self.long_states[slot.low as u32 as usize..].iter().zip(state).all(|(a, b)| a == b);
            slot.high == IS_LONG && slot.low >> 32 == hash as u64 && is_same()
        })
    }

    #[inline(always)]
    fn probe(&self, wanted: HashSlot, is_wanted: impl Fn(&HashSlot) -> bool) -> Result<usize, (usize, HashSlot)> {
        let mask = self.slots.len().wrapping_sub(1);
        let mut index = wanted.hash() & mask;
        while let Some(slot) = self.slots.get(index).filter(|slot| slot.high != 0) {
            if is_wanted(slot) {
                return Ok(index);
            }
            index = (index + 1) & mask;
        }
        Err((index, wanted))
    }

    #[inline(never)]
    pub fn get(&self, state: &[i64]) -> u32 {
        self.find(state).map_or(0, |index| self.slots[index].entry)
    }

    pub fn update(&mut self, state: &[i64], entry: u32) {
        if let Ok(index) = self.find(state) {
            self.slots[index].entry = entry;
        }
    }

    /// Returns the entry that the state had. The table must not be full.
    pub fn insert(&mut self, state: &[i64], entry: u32) -> Result<u32, Limit> {
        let (index, slot) = match self.find(state) {
            Ok(index) => return Ok(std::mem::replace(&mut self.slots[index].entry, entry)),
            Err(vacancy) => vacancy,
        };
        if slot.high == IS_LONG {
            reserve(&mut self.long_states, state.len())?;
            self.long_states.extend_from_slice(state);
        }
        self.slots[index] = HashSlot { entry, ..slot };
        self.count += 1;
        Ok(0)
    }

    /// Doubles the table in place, so that the old one and the new one are never in memory together.
    pub fn grow(&mut self) -> Result<(), Limit> {
        let old_length = self.slots.len();
        // A run of slots that has wrapped round from the end starts before the first free one. It goes in last.
        let wrapped: Vec<HashSlot> = self.slots.iter().copied().take_while(|slot| slot.high != 0).collect();
        let added = old_length.max(FEWEST_SLOTS);
        if (old_length + added) * size_of::<HashSlot>() > BYTES {
            return Err(Limit::Memory);
        }
        memory::reserve_exact(&mut self.slots, added)?;
        self.slots.resize(old_length + added, HashSlot::default());
        self.slots[..wrapped.len()].fill(HashSlot::default());
        for index in wrapped.len()..old_length {
            let slot = std::mem::take(&mut self.slots[index]);
            self.place(slot);
        }
        wrapped.into_iter().for_each(|slot| self.place(slot));
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, slot: HashSlot) {
        if slot.high != 0
            && let Err((index, _)) = self.probe(slot, |_| false)
        {
            self.slots[index] = slot;
        }
    }

    /// Whether every state passes a test, with its entry. Only for a fixed width.
    pub fn all(&self, mut test: impl FnMut(&[i64], u32) -> bool) -> bool {
        let Width::Fixed(width) = self.width else { unreachable!("states of varied width stay in the table") };
        let unused = 64 - self.number_bits;
        let mut state = vec![0; width];
        self.slots.iter().filter(|slot| slot.high != 0).all(|slot| {
            if slot.high == IS_LONG {
                return test(&self.long_states[slot.low as u32 as usize..][..width], slot.entry);
            }
            let mut bits = u128::from(slot.high) << 64 | u128::from(slot.low);
            for number in state.iter_mut().rev() {
                *number = (bits as i64) << unused >> unused;
                bits >>= self.number_bits;
            }
            test(&state, slot.entry)
        })
    }
}

/// 2^64 divided by the golden ratio.
const SEED: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn mix(bits: u64) -> u64 {
    let product = u128::from(bits) * u128::from(SEED);
    product as u64 ^ (product >> 64) as u64
}

/// A hash of 32 bits.
#[inline(always)]
fn finish(bits: u64) -> usize {
    (bits.wrapping_mul(SEED) >> 32) as usize
}
