use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::rc::Rc;

// A number for each key, or 0 if none has been set.
trait Memo {
    type Key;
    fn get(&mut self, key: &Self::Key) -> u32;
    fn set(&mut self, key: Self::Key, number: u32);
    #[allow(dead_code)]
    fn forget(&mut self);
}

// A memo that can be changed in the middle of a search.
#[derive(Default)]
struct Shared<M: Memo>(RefCell<M>);

impl<M: Memo> Shared<M> {
    #[inline(always)]
    fn get(&self, key: &M::Key) -> usize {
        self.0.borrow_mut().get(key) as usize
    }

    fn set(&self, key: M::Key, number: usize) {
        self.0.borrow_mut().set(key, number as u32);
    }

    fn clear_memo(&self) {
        self.0.borrow_mut().forget();
    }
}

#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        let mut chunks = bytes.chunks_exact(8);
        for chunk in &mut chunks {
            let mut word = [0; 8];
            word.copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64(chunks.remainder().iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
struct HashMemo<K>(HashMap<K, u32, BuildHasherDefault<QuickHasher>>);

impl<K: Hash + Eq> Memo for HashMemo<K> {
    type Key = K;

    fn get(&mut self, key: &K) -> u32 {
        self.0.get(key).copied().unwrap_or(0)
    }

    fn set(&mut self, key: K, number: u32) {
        self.0.insert(key, number);
    }

    fn forget(&mut self) {
        self.0 = HashMap::default();
    }
}

// An array for the keys from 0 to 2^22.
#[derive(Default)]
struct ArrayMemo {
    table: Vec<u32>,
    used: Vec<u32>,
    others: HashMemo<i64>,
}

impl Memo for ArrayMemo {
    type Key = i64;

    #[inline(always)]
    fn get(&mut self, &key: &i64) -> u32 {
        if (key as u64) < self.table.len() as u64 { self.table[key as usize] } else { self.others.get(&key) }
    }

    fn set(&mut self, key: i64, number: u32) {
        if key >> 22 != 0 {
            return self.others.set(key, number);
        }
        self.table.resize(self.table.len().max(key as usize + 1), 0);
        self.table[key as usize] = number;
        self.used.push(key as u32);
    }

    fn forget(&mut self) {
        for place in self.used.drain(..) {
            self.table[place as usize] = 0;
        }
        self.others.forget();
    }
}

// An array for keys of N small numbers. Each number has an offset, and their sum is the key's place.
// When a number needs one more bit, the array doubles, up to 2^22 places. Keys that do not fit then never will.
struct GridMemo<const N: usize> {
    table: Vec<u32>,
    used: Vec<u32>,
    offsets: [Vec<u32>; N],
    room: u64,
    others: HashMemo<[i64; N]>,
}

impl<const N: usize> Default for GridMemo<N> {
    fn default() -> Self {
        let others = HashMemo(HashMap::default());
        GridMemo { table: vec![0], used: Vec::new(), offsets: [0; N].map(|zero| vec![zero]), room: 1 << 22, others }
    }
}

impl<const N: usize> GridMemo<N> {
    #[inline(always)]
    fn place_of(&mut self, key: &[i64; N]) -> Option<usize> {
        let mut place = 0;
        for (side, &number) in self.offsets.iter_mut().zip(key) {
            while number as u64 >= side.len() as u64 {
                if number as u64 >= side.len() as u64 * self.room {
                    return None;
                }
                let size = self.table.len();
                *side = side.iter().copied().chain(side.iter().map(|offset| offset + size as u32)).collect();
                self.table.resize(2 * size, 0);
                self.room /= 2;
            }
            place += side[number as usize];
        }
        Some(place as usize)
    }
}

impl<const N: usize> Memo for GridMemo<N> {
    type Key = [i64; N];

    #[inline(always)]
    fn get(&mut self, key: &[i64; N]) -> u32 {
        match self.place_of(key) {
            Some(place) => self.table[place],
            None => self.others.get(key),
        }
    }

    fn set(&mut self, key: [i64; N], number: u32) {
        match self.place_of(&key) {
            Some(place) => {
                self.table[place] = number;
                self.used.push(place as u32);
            }
            None => self.others.set(key, number),
        }
    }

    fn forget(&mut self) {
        for place in self.used.drain(..) {
            self.table[place as usize] = 0;
        }
        self.others.forget();
    }
}

// The results of a function, by its arguments.
#[derive(Default)]
struct Cache<M: Memo, T> {
    memo: Shared<M>,
    results: RefCell<Vec<T>>,
}

impl<M: Memo, T: Clone> Cache<M, T> {
    fn result_of(&self, key: M::Key, work: impl FnOnce() -> T) -> T {
        let known = self.memo.get(&key);
        if known != 0 {
            return self.results.borrow()[known - 1].clone();
        }
        let result = work();
        self.results.borrow_mut().push(result.clone());
        self.memo.set(key, self.results.borrow().len());
        result
    }

    fn clear_cache(&self) {
        self.memo.clear_memo();
        self.results.borrow_mut().clear();
    }
}

impl<M: Memo, T> Cache<M, Rc<T>> {
    fn shared_result_of(&self, key: M::Key, work: impl FnOnce() -> T) -> Rc<T> {
        self.result_of(key, || Rc::new(work()))
    }
}

// Whether the field differs from what it was at the last call.
fn has_changed<T: Clone + Eq>(last: &mut Option<T>, field: &T) -> bool {
    let is_new = last.as_ref() != Some(field);
    if is_new {
        *last = Some(field.clone());
    }
    is_new
}
