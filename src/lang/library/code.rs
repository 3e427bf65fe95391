//! The code of the built-ins that is too long for their rows. See [`super::Run`].

use crate::lang::primitives::heap::{Heap, LETTERS, WORDS_PER_STEP, letter};
use crate::lang::primitives::numbers::{below_infinity, fits, is_infinite, modulo, not_negative};
use crate::lang::primitives::{fault::Fault, shape::Shape, text};
use crate::math;

/// A number, a bool or the handle of a row.
type Word = Result<i64, Fault>;

pub fn ord(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    match heap.row(words[0]) {
        &[code] => Ok(code),
        letters => Err(Fault::mistake(format!("ord() needs one letter, but got {}", letters.len()))),
    }
}

pub fn chr(_: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    match words[0] {
        code @ 0..LETTERS => Ok(letter(code)),
        code => Err(Fault::mistake(format!("chr({code}) is not ASCII, which goes from 0 to 127"))),
    }
}

pub fn parse_int(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (string, base) = (words[0], words[1]);
    match heap.row(string) {
        &[code] if base == 10 && (code as u8).is_ascii_digit() => Ok(code - i64::from(b'0')),
        letters => {
            heap.charge(letters.len() * WORDS_PER_STEP);
            text::parse(&heap.text(string), base)
        }
    }
}

pub fn starts_with(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    heap.charge(heap.row(words[1]).len());
    Ok(heap.row(words[0]).starts_with(heap.row(words[1])).into())
}

pub fn ends_with(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    heap.charge(heap.row(words[1]).len());
    Ok(heap.row(words[0]).ends_with(heap.row(words[1])).into())
}

pub fn index_of_substring(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let index = text::find(heap, words[0], words[1], 0)?;
    Ok(index.ok_or_else(|| Fault::mistake("index() did not find the part in the string"))? as i64)
}

pub fn apart(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let mut rows = heap.row(words[0]).to_vec();
    heap.charge(rows.len());
    rows.sort_unstable();
    if rows.windows(2).any(|pair| pair[0] == pair[1]) {
        let advice = "make each row new, as in `[[0] * m for _ in range(n)]`";
        return Err(Fault::mistake(format!("deepcopy() got a list that holds one row twice; {advice}")));
    }
    Ok(words[0])
}

pub fn index_of(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let index = heap.matches(shape, words)?.next();
    Ok(index.ok_or_else(|| Fault::mistake("index() did not find the item in the list"))? as i64)
}

pub fn bisect<const IS_RIGHT: bool>(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let width = shape.width();
    let (row, item) = (words[0], &words[1..=width]);
    let (mut low, mut high) = (0, heap.row(row).len() / width);
    while low < high {
        let middle = (low + high) / 2;
        heap.fuel -= 1;
        heap.spend_on_value(shape, item)?;
        let order = heap.order(shape, &heap.row(row)[middle * width..][..width], item);
        if order.is_lt() || IS_RIGHT && order.is_eq() {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Ok(low as i64)
}

pub fn gcd(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (a, b) = (words[0].unsigned_abs(), words[1].unsigned_abs());
    heap.charge(math::steps_of_power(a.min(b)));
    fits(math::gcd(a, b).try_into().ok())
}

/// The result has the sign of the modulus.
pub fn pow_mod(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (base, exponent, modulus) = (words[0], words[1], words[2]);
    heap.fuel -= math::steps_of_power(exponent as u64) as i64;
    if modulus == 0 {
        return Err(Fault::mistake("the modulus of pow() is 0"));
    }
    let size = modulus.unsigned_abs();
    let base = i128::from(base).rem_euclid(size.into()) as u64;
    modulo(math::power_mod(base, not_negative("the exponent", exponent)?, size) as i64, modulus)
}

pub fn is_prime(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    heap.fuel -= math::steps_of_power(words[0] as u64) as i64 / 2;
    Ok(math::is_prime(not_negative("the argument of is_prime()", words[0])?).into())
}

pub fn factors(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let n = not_negative("the argument of factors()", words[0])?;
    let row = heap.new_row()?;
    if n > 0 {
        let primes = heap.room(row, n.ilog2() as usize)?;
        let steps = math::factor(n, |prime| primes.push(prime as i64));
        heap.fuel -= steps as i64;
    }
    Ok(row)
}

pub fn divisors(heap: &mut Heap, shape: &Shape, words: &[i64]) -> Word {
    let n = not_negative("the argument of divisors()", words[0])?;
    let primes = factors(heap, shape, words)?;
    if n == 0 {
        return Ok(primes);
    }
    let count = heap.row(primes).chunk_by(|a, b| a == b).map(|equal| equal.len() + 1).product();
    let row = heap.new_row()?;
    let mut divisors = std::mem::take(heap.room(row, count)?);
    math::divisors(heap.row(primes), &mut divisors);
    *heap.row_mut(row) = divisors;
    heap.fuel -= count as i64;
    Ok(row)
}

pub fn digits(heap: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    let (mut n, base) = (not_negative("the argument of digits()", words[0])?, words[1]);
    if base < 2 {
        return Err(Fault::mistake(format!("the base of digits() is {base}, but must be 2 or more")));
    }
    let base = base as u64;
    let count = n.checked_ilog(base).unwrap_or(0) as usize + 1;
    let row = heap.new_row()?;
    let digits = heap.room(row, count)?;
    digits.resize(count, 0);
    for digit in digits.iter_mut().rev() {
        *digit = (n % base) as i64;
        n /= base;
    }
    Ok(row)
}

pub fn add_extended(a: i64, b: i64) -> Word {
    match (is_infinite(a), is_infinite(b)) {
        (true, true) if a != b => Err(Fault::mistake("inf - inf is no number")),
        (true, _) => Ok(a),
        (_, true) => Ok(b),
        _ => below_infinity(fits(a.checked_add(b))?),
    }
}

pub fn multiply_extended(_: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    match (words[0], words[1]) {
        (a, b) if !is_infinite(a) && !is_infinite(b) => below_infinity(fits(a.checked_mul(b))?),
        (0, _) | (_, 0) => Err(Fault::mistake("0 * inf is no number")),
        (a, b) => Ok(a.signum() * b.signum() * crate::lang::INFINITY),
    }
}

pub fn finite(_: &mut Heap, _: &Shape, words: &[i64]) -> Word {
    if is_infinite(words[0]) { Err(Fault::infinite()) } else { Ok(words[0]) }
}
