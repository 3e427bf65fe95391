//! A fast reader, for large input. Each method gives `None` at the end of input.

use std::io::{Read as _, stdin};

pub struct Input {
    buffer: [u8; 1 << 16],
    at: usize,
    end: usize,
    is_over: bool,
}

impl Input {
    pub fn new() -> Input {
        Input { buffer: [0; 1 << 16], at: 0, end: 0, is_over: false }
    }

    #[cold]
    fn refill(&mut self) -> Option<()> {
        self.buffer.copy_within(self.at.min(self.end)..self.end, 0);
        self.end = self.end.saturating_sub(self.at);
        self.at = 0;
        while self.end < 64 && !self.is_over {
            let count = stdin().read(&mut self.buffer[self.end..65000]).unwrap_or(0);
            self.end += count;
            self.is_over = count == 0;
        }
        self.buffer[self.end] = 0;
        (self.end > 0).then_some(())
    }

    /// The next byte, with a whole number in the buffer.
    #[inline(always)]
    fn peek_byte(&mut self) -> Option<u8> {
        if self.at + 64 > self.end {
            self.refill()?;
        }
        Some(self.eight_bytes() as u8 ^ b'0')
    }

    /// The next eight bytes, each digit as its value.
    fn eight_bytes(&self) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.buffer[self.at..self.at + 8]);
        u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030
    }

    /// Eight digits a step.
    #[inline(always)]
    pub fn number(&mut self) -> Option<u64> {
        const NO_DIGIT: u64 = 0xf0f0_f0f0_f0f0_f0f0;
        const TENS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
        while !self.peek_byte()?.is_ascii_digit() {
            self.at += 1;
        }
        let mut bytes = self.eight_bytes();
        if bytes & NO_DIGIT != 0 {
            // A length that the processor guesses is quicker than one that it counts.
            if bytes & 0xf0f0_f0f0 == 0x1000_0000 {
                self.at += 4;
                return Some(fold_digits(bytes << 40));
            }
            let bits = (bytes & NO_DIGIT).trailing_zeros() as usize & !7;
            self.at += bits / 8 + 1;
            return Some(fold_digits(bytes << (64 - bits)));
        }
        let mut number = 0;
        while bytes & NO_DIGIT == 0 {
            number = number * 100_000_000 + fold_digits(bytes);
            self.at += 8;
            bytes = self.eight_bytes();
        }
        let length = (bytes & NO_DIGIT).trailing_zeros() as usize / 8;
        self.at += length + 1;
        Some(number * TENS[length] + fold_digits(bytes << 8 << (56 - 8 * length)))
    }

    #[inline(always)]
    pub fn signed(&mut self) -> Option<i64> {
        while !matches!(self.peek_byte()?, b'-' | b'0'..=b'9') {
            self.at += 1;
        }
        let sign = if self.buffer[self.at] == b'-' { -1 } else { 1 };
        Some((self.number()? as i64).wrapping_mul(sign))
    }

    pub fn word(&mut self) -> Option<String> {
        while !self.peek_byte()?.is_ascii_graphic() {
            self.at += 1;
        }
        let mut word = String::new();
        while let Some(byte) = self.peek_byte().filter(u8::is_ascii_graphic) {
            word.push(char::from(byte));
            self.at += 1;
        }
        Some(word)
    }
}

/// The number that eight digits make: first their pairs, then their fours.
fn fold_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
