//! The nim product makes the numbers below 2^64 a field, with xor as its sum. Each F = 2^(2^k) multiplies smaller
//! numbers as usual, and F ⊗ F = F + F/2. So a product splits into products of halves, down to a table of bytes.

pub struct Products {
    table: Vec<u8>,
    /// The table holds the products of numbers of this many bits.
    known: u32,
}

impl Products {
    pub fn new() -> Products {
        let mut products = Products { table: vec![0; 1 << 16], known: 1 };
        products.table[1 << 8 | 1] = 1;
        for &bits in &[2, 4, 8] {
            for (a, b) in (0..1 << bits).flat_map(|a| (0..1 << bits).map(move |b| (a, b))) {
                products.table[(a << 8 | b) as usize] = products.within(a, b, bits) as u8;
            }
            products.known = bits;
        }
        products
    }

    pub fn of(&self, a: u64, b: u64) -> u64 {
        self.within(a, b, (64 - (a | b).leading_zeros()).next_power_of_two())
    }

    fn within(&self, a: u64, b: u64, bits: u32) -> u64 {
        if bits <= self.known {
            return u64::from(self.table[(a << 8 | b) as usize]);
        }
        let half = bits / 2;
        let mask = (1 << half) - 1;
        let low = self.within(a & mask, b & mask, half);
        let high = self.within(self.within(a >> half, b >> half, half), 1 << (half - 1), half);
        let cross = self.within((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
        (cross ^ low) << half | (low ^ high)
    }
}
