//! Collects winning moves.

pub struct Moves {
    /// Each move's place in the position, from 0, and where what it leaves there starts in `lefts`.
    places: Vec<(usize, usize)>,
    lefts: Vec<u64>,
    /// The place of the moves that are being added.
    pub at: usize,
    /// How many more moves are wanted, and how many more may be tried.
    pub room: u64,
    pub tries: u64,
}

impl Moves {
    pub fn new(room: u64) -> Moves {
        Moves { places: Vec::new(), lefts: Vec::new(), at: 0, room, tries: u64::MAX }
    }

    pub fn is_open(&self) -> bool {
        self.room > 0 && self.tries > 0
    }

    pub fn add(&mut self, to: &[u64]) {
        if self.is_open() {
            self.places.push((self.at, self.lefts.len()));
            self.lefts.extend_from_slice(to);
            self.room -= 1;
        }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// A move's place, and what it leaves there.
    pub fn move_at(&self, index: usize) -> (usize, &[u64]) {
        let (at, start) = self.places[index];
        let end = self.places.get(index + 1).map_or(self.lefts.len(), |&(_, next_start)| next_start);
        (at, &self.lefts[start..end])
    }
}
