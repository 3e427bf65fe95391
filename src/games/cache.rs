//! Tables kept from case to case, in bounded memory.

const MOST_TABLES: usize = 256;
const MOST_BYTES: usize = 128 << 20;

/// The table in use, and those that were used before it. A key is the part of a rule that a table depends on.
pub struct Cache<K, T> {
    pub key: K,
    pub table: T,
    /// The one used last comes last.
    shelf: Vec<Shelved<K, T>>,
    bytes_of: fn(&T) -> usize,
}

struct Shelved<K, T> {
    key: K,
    table: T,
    bytes: usize,
}

impl<K: PartialEq, T> Cache<K, T> {
    pub fn new(key: K, table: T, bytes_of: fn(&T) -> usize) -> Cache<K, T> {
        Cache { key, table, shelf: Vec::new(), bytes_of }
    }

    /// Puts the table for `key` in use: the one that was kept, or else a new one.
    pub fn switch_to(&mut self, key: K, make: impl FnOnce(&K) -> T) {
        if key == self.key {
            return;
        }
        let table = match self.shelf.iter().rposition(|shelved| shelved.key == key) {
            Some(at) => self.shelf.remove(at).table,
            None => make(&key),
        };
        let bytes = (self.bytes_of)(&self.table);
        let key = std::mem::replace(&mut self.key, key);
        let table = std::mem::replace(&mut self.table, table);
        self.shelf.push(Shelved { key, table, bytes });
        self.drop_oldest();
    }

    fn drop_oldest(&mut self) {
        let mut total: usize = self.shelf.iter().map(|shelved| shelved.bytes).sum();
        while total > MOST_BYTES || self.shelf.len() > MOST_TABLES {
            total -= self.shelf.remove(0).bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Here a table is its own size in bytes.
    fn was_kept(cache: &mut Cache<usize, usize>, key: usize) -> bool {
        cache.switch_to(key, |_| 0);
        cache.table != 0
    }

    #[test]
    fn the_oldest_tables_go_when_there_are_too_many() {
        let mut cache = Cache::new(0, 1, |&bytes| bytes);
        (1..=MOST_TABLES + 1).for_each(|key| cache.switch_to(key, |_| 1));
        assert!(was_kept(&mut cache, 1));
        assert!(!was_kept(&mut cache, 0));
    }

    #[test]
    fn the_oldest_tables_go_when_they_are_too_large() {
        let mut cache = Cache::new(0, 1, |&bytes| bytes);
        cache.switch_to(1, |_| 1);
        cache.switch_to(2, |_| MOST_BYTES - 1);
        cache.switch_to(3, |_| 1);
        assert!(was_kept(&mut cache, 1));
        assert!(!was_kept(&mut cache, 0));
    }
}
