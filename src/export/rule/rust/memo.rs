use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::rc::Rc;

// A cell for each key, which is 0 at first. A key is set only once.
trait Memo {
    type Key;
    type Entry: Copy;
    fn get(&self, key: &Self::Key) -> Self::Entry;
    fn set(&self, key: Self::Key, cell: Self::Entry);
    #[allow(dead_code)]
    fn forget(&self);
}

// The same for a table that grows, and so lies in a `RefCell`.
trait Growing {
    type Key;
    type Entry: Copy;
    fn get(&mut self, key: &Self::Key) -> Self::Entry;
    fn set(&mut self, key: Self::Key, cell: Self::Entry);
    fn forget(&mut self);
}

impl<G: Growing> Memo for RefCell<G> {
    type Key = G::Key;
    type Entry = G::Entry;

    #[inline(always)]
    fn get(&self, key: &G::Key) -> G::Entry {
        self.borrow_mut().get(key)
    }

    fn set(&self, key: G::Key, cell: G::Entry) {
        self.borrow_mut().set(key, cell);
    }

    fn forget(&self) {
        self.borrow_mut().forget();
    }
}

// A plain array for keys of N numbers. The bounds give it its sides; the map takes any key past them.
struct ArrayMemo<T: 'static, const N: usize, const A: usize, const B: usize = 1, const C: usize = 1, const D: usize = 1> {
    cells: &'static [std::cell::Cell<T>],
    others: RefCell<BTreeMap<[i64; N], T>>,
}

impl<T: Copy + Default, const N: usize, const A: usize, const B: usize, const C: usize, const D: usize> ArrayMemo<T, N, A, B, C, D> {
    // A large square lies in tiles of 16 by 32, so that a step mostly stays on its page.
    const HAS_TILES: bool = N == 2 && A >= 1024 && B >= 1024;

    #[inline(always)]
    fn cell_of(&self, key: [i64; N]) -> Option<&std::cell::Cell<T>> {
        let place = place_of(&[A, B, C, D], key)?;
        let (row, column) = (key[0] as usize, key[N - 1] as usize);
        let in_tiles = (row / 16 * ((B + 31) / 32) + column / 32) * 512 + row % 16 * 32 + column % 32;
        self.cells.get(if Self::HAS_TILES { in_tiles } else { place })
    }
}

impl<T: Copy + Default, const N: usize, const A: usize, const B: usize, const C: usize, const D: usize> Default for ArrayMemo<T, N, A, B, C, D> {
    fn default() -> Self {
        let cells = vec![T::default(); if Self::HAS_TILES { (A + 15) * (B + 31) } else { A * B * C * D }];
        ArrayMemo { cells: std::cell::Cell::from_mut(cells.leak()).as_slice_of_cells(), others: RefCell::default() }
    }
}

impl<T: Copy + Default, const N: usize, const A: usize, const B: usize, const C: usize, const D: usize> Memo for ArrayMemo<T, N, A, B, C, D> {
    type Key = [i64; N];
    type Entry = T;

    #[inline(always)]
    fn get(&self, &key: &[i64; N]) -> T {
        match self.cell_of(key) {
            Some(cell) => cell.get(),
            None => rarely(move || self.others.borrow().get(&key).copied().unwrap_or_default()),
        }
    }

    #[inline(always)]
    fn set(&self, key: [i64; N], value: T) {
        match self.cell_of(key) {
            Some(cell) => cell.set(value),
            None => rarely(move || self.others.borrow_mut().extend([(key, value)])),
        }
    }

    fn forget(&self) {
        self.cells.iter().for_each(|cell| cell.set(T::default()));
        self.others.take();
    }
}

// A key's place in an array with these sides.
#[inline(always)]
fn place_of<const N: usize>(sides: &[usize], key: [i64; N]) -> Option<usize> {
    let within = |i: usize| Some(key[i] as usize).filter(|_| (key[i] as u64) < sides[i] as u64);
    (0..N).try_fold(0, |place, i| Some(place * sides[i] + within(i)?))
}

#[cold]
#[inline(never)]
fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}

// Collects all that a value gives to a hasher, which tells it from other values. A word takes a byte for each 7 bits.
#[derive(Default)]
struct Packer {
    bytes: Vec<u8>,
    hash: u64,
}

impl Hasher for Packer {
    #[inline(always)]
    fn write_u64(&mut self, mut word: u64) {
        self.hash = (self.hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        while word > 127 {
            self.bytes.push(word as u8 | 128);
            word >>= 7;
        }
        self.bytes.push(word as u8);
    }

    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn write_usize(&mut self, length: usize) {
        self.write_u64(length as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        self.write_usize(bytes.len());
        let mut chunks = bytes.chunks_exact(8);
        for chunk in &mut chunks {
            let mut word = [0; 8];
            word.copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64(chunks.remainder().iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn finish(&self) -> u64 {
        (self.hash ^ self.hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }
}

#[derive(Clone, Copy, Default)]
struct Slot<T> {
    hash: u32,
    key_start: u32,
    cell: T,
}

// Open addressing; the keys lie packed side by side.
struct HashMemo<T, K> {
    slots: Vec<Slot<T>>,
    keys: Vec<u8>,
    count: usize,
    packer: Packer,
    key_type: PhantomData<K>,
}

impl<T, K> Default for HashMemo<T, K> {
    fn default() -> Self {
        HashMemo { slots: Vec::new(), keys: Vec::new(), count: 0, packer: Packer::default(), key_type: PhantomData }
    }
}

impl<T: Copy + Default + Eq, K: Hash> HashMemo<T, K> {
    // From the place of the hash on, the first slot that is free or wanted.
    fn probe(&self, hash: u32, is_wanted: impl Fn(&Slot<T>) -> bool) -> usize {
        let mut places = (hash as usize..).map(|place| place & (self.slots.len() - 1));
        places.find(|&place| self.slots[place].cell == T::default() || is_wanted(&self.slots[place])).unwrap()
    }

    fn pack(&mut self, key: &K) -> u32 {
        self.packer.bytes.clear();
        self.packer.hash = 0;
        key.hash(&mut self.packer);
        self.packer.finish() as u32
    }

    fn insert(&mut self, slot: Slot<T>) {
        let place = self.probe(slot.hash, |_| false);
        self.slots[place] = slot;
    }
}

impl<T: Copy + Default + Eq, K: Hash> Growing for HashMemo<T, K> {
    type Key = K;
    type Entry = T;

    fn get(&mut self, key: &K) -> T {
        if self.count == 0 {
            return T::default();
        }
        let hash = self.pack(key);
        let has_key = |slot: &Slot<T>| self.keys[slot.key_start as usize..].starts_with(&self.packer.bytes);
        self.slots[self.probe(hash, |slot| slot.hash == hash && has_key(slot))].cell
    }

    fn set(&mut self, key: K, cell: T) {
        self.count += 1;
        if 3 * self.count > 2 * self.slots.len() {
            let larger = vec![Slot::default(); 16.max(2 * self.slots.len())];
            for old in std::mem::replace(&mut self.slots, larger).into_iter().filter(|old| old.cell != T::default()) {
                self.insert(old);
            }
        }
        let hash = self.pack(&key);
        self.insert(Slot { hash, key_start: self.keys.len() as u32, cell });
        self.keys.extend_from_slice(&self.packer.bytes);
    }

    fn forget(&mut self) {
        self.slots.clear();
        self.keys.clear();
        self.count = 0;
    }
}

// An array that grows with the keys, as long as it is not too empty. A hash table takes the others.
struct GridMemo<T, const N: usize> {
    sides: [usize; N],
    cells: Vec<T>,
    others: HashMemo<T, [i64; N]>,
    bytes_allowed: f64,
}

impl<T, const N: usize> Default for GridMemo<T, N> {
    fn default() -> Self {
        GridMemo { sides: [0; N], cells: Vec::new(), others: HashMemo::default(), bytes_allowed: f64::from(1 << 24) }
    }
}

impl<T: Copy + Default + Eq, const N: usize> GridMemo<T, N> {
    // A key may have gone to the hash table before the array came to it.
    #[inline(never)]
    fn fetch(&mut self, key: [i64; N]) -> T {
        let found = self.others.get(&key);
        if let Some(place) = place_of(&self.sides, key) {
            self.cells[place] = found;
        }
        found
    }

    #[inline(never)]
    fn widen(&mut self, key: [i64; N]) -> Option<usize> {
        let mut wider = self.sides;
        for (side, &number) in wider.iter_mut().zip(&key) {
            let number = Some(number as usize).filter(|_| (0..1 << 31).contains(&number))?;
            if number >= *side {
                *side = number.saturating_add(1).max(*side + *side / 2);
            }
        }
        if wider.iter().fold(std::mem::size_of::<T>() as f64, |bytes, &side| bytes * side as f64) > self.bytes_allowed {
            return None;
        }
        let old = std::mem::replace(&mut self.cells, vec![T::default(); wider.iter().product()]);
        for (row, cells) in old.chunks(self.sides[N - 1].max(1)).enumerate() {
            let (mut rest, mut start, mut stride) = (row, 0, wider[N - 1]);
            for i in (0..N - 1).rev() {
                start += rest % self.sides[i] * stride;
                rest /= self.sides[i];
                stride *= wider[i];
            }
            self.cells[start..][..cells.len()].copy_from_slice(cells);
        }
        self.sides = wider;
        place_of(&wider, key)
    }
}

impl<T: Copy + Default + Eq, const N: usize> Growing for GridMemo<T, N> {
    type Key = [i64; N];
    type Entry = T;

    #[inline(always)]
    fn get(&mut self, &key: &[i64; N]) -> T {
        match place_of(&self.sides, key) {
            Some(place) if self.cells[place] != T::default() => self.cells[place],
            _ => self.fetch(key),
        }
    }

    fn set(&mut self, key: [i64; N], cell: T) {
        self.bytes_allowed += 64.0;
        match place_of(&self.sides, key).or_else(|| self.widen(key)) {
            Some(place) => self.cells[place] = cell,
            None => self.others.set(key, cell),
        }
    }

    fn forget(&mut self) {
        *self = GridMemo { bytes_allowed: f64::from(1 << 12), ..GridMemo::default() };
    }
}

// For keys that start with a bit mask, which often decides the rest. The first key with each mask lies in an array by
// the mask alone: the rest of the key, and then its cell in the last byte.
#[derive(Default)]
struct MaskMemo<T, const N: usize> {
    by_mask: GridMemo<u32, 1>,
    others: GridMemo<T, N>,
}

// The numbers after the first, if they fit in 24 bits.
#[inline(always)]
fn rest_of(key: &[i64]) -> Option<u32> {
    let bits = 24 / (key.len() - 1);
    let shifted = |number: i64| Some(number.wrapping_add(1 << (bits - 1))).filter(|shifted| shifted >> bits == 0);
    key[1..].iter().try_fold(0, |rest, &number| Some(rest << bits | shifted(number)? as u32))
}

impl<T: Copy + Default + Eq + From<u8> + Into<u32>, const N: usize> Growing for MaskMemo<T, N> {
    type Key = [i64; N];
    type Entry = T;

    #[inline(always)]
    fn get(&mut self, key: &[i64; N]) -> T {
        match self.by_mask.get(&[key[0]]) {
            first if first % 256 != 0 && Some(first >> 8) == rest_of(key) => T::from(first as u8),
            _ => self.others.get(key),
        }
    }

    fn set(&mut self, key: [i64; N], cell: T) {
        match rest_of(&key).filter(|_| cell.into() < 256 && self.by_mask.get(&[key[0]]) == 0) {
            Some(rest) => self.by_mask.set([key[0]], rest << 8 | cell.into()),
            None => self.others.set(key, cell),
        }
    }

    fn forget(&mut self) {
        self.by_mask.forget();
        self.others.forget();
    }
}

// The marks, grown to hold that of this number, counted from 1.
#[cold]
#[inline(never)]
fn with_mark(marks: Box<[bool]>, number: usize) -> Box<[bool]> {
    let mut marks = marks.into_vec();
    marks.resize(number + number / 4, false);
    marks[number - 1] = true;
    marks.into()
}

// A closure's attribute must stand in a call.
#[inline(always)]
fn inlined<Closure>(closure: Closure) -> Closure {
    closure
}

#[inline(always)]
fn work_out_cell<M: Memo>(memo: &M, key: M::Key, work: impl FnOnce() -> M::Entry) -> M::Entry {
    let cell = work();
    memo.set(key, cell);
    cell
}

// A function's number, from its memo or else by the work. The memo has it with the top bit flipped, since 0 is for none.
#[inline(always)]
fn cached_number<M: Memo<Entry = i64>>(memo: &M, key: M::Key, work: impl FnOnce() -> i64) -> i64 {
    match memo.get(&key) {
        0 => work_out_cell(memo, key, move || work() ^ i64::MIN) ^ i64::MIN,
        known => known ^ i64::MIN,
    }
}

// A function's bool, from its memo or else by the work.
#[inline(always)]
fn cached_bool<M: Memo<Entry = u8>>(memo: &M, key: M::Key, work: impl FnOnce() -> bool) -> bool {
    match memo.get(&key) {
        0 => work_out_cell(memo, key, move || 1 + u8::from(work())) == 2,
        known => known == 2,
    }
}

// The results of a function, by its arguments.
#[derive(Default)]
struct Cache<M: Memo, T> {
    memo: M,
    results: RefCell<Vec<T>>,
}

impl<M: Memo<Entry = u32>, T: Clone> Cache<M, T> {
    fn result_of(&self, key: M::Key, work: impl FnOnce() -> T) -> T {
        let known = self.memo.get(&key);
        if known != 0 {
            return self.results.borrow()[known as usize - 1].clone();
        }
        let result = work();
        self.results.borrow_mut().push(result.clone());
        self.memo.set(key, self.results.borrow().len() as u32);
        result
    }

    fn clear_cache(&self) {
        self.memo.forget();
        self.results.borrow_mut().clear();
    }
}

impl<M: Memo<Entry = u32>, T> Cache<M, Rc<T>> {
    fn shared_result_of(&self, key: M::Key, work: impl FnOnce() -> T) -> Rc<T> {
        self.result_of(key, || Rc::new(work()))
    }
}
