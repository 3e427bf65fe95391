//! The moduli that a program may take its answers by, as far as its bytes show them.

use crate::math::is_prime;

/// A smaller modulus is wrapped by the examples, and a smaller prime is often something else.
const LEAST_MODULUS: u64 = 1000;
/// In compiled code only these are looked for, since any four bytes may be a prime.
const USUAL_MODULI: [u32; 3] = [998_244_353, 1_000_000_007, 1_000_000_009];

/// Whether a number of a rule is likely to be there as a modulus.
pub fn is_like_a_modulus(number: u64) -> bool {
    number >= LEAST_MODULUS && is_prime(number)
}

/// Of a source file, a command line or a binary.
pub fn moduli_in(program: &[u8]) -> Vec<u64> {
    if program.contains(&0) {
        let has = |bytes: [u8; 4]| program.windows(4).any(|window| window == bytes);
        let found = USUAL_MODULI.into_iter().filter(|modulus| has(modulus.to_le_bytes()) || has(modulus.to_be_bytes()));
        return found.map(u64::from).collect();
    }
    // Nothing here changes a number: `(int)(1e9) + 7`, `1'000'000'007`.
    let text = String::from_utf8_lossy(program).replace([' ', '(', ')', '_', '\''], "").replace("**", "^");
    let is_of_a_number = |character: char| character.is_ascii_digit() || "%e^+<".contains(character);
    let modulus = |spelled: &str| {
        let number = sum_in(spelled.rsplit('%').next()?)?;
        let is_divisor = spelled.contains('%');
        (is_like_a_modulus(number) || is_divisor && number >= LEAST_MODULUS).then_some(number)
    };
    text.split(|character| !is_of_a_number(character)).filter_map(modulus).collect()
}

/// The value of `10007`, `1e9+7`, `10^9+7` or `1<<30`.
fn sum_in(spelled: &str) -> Option<u64> {
    let value_of = |term: &str| {
        let power = |sign: &str| {
            term.split_once(sign).and_then(|(left, right)| left.parse::<u64>().ok().zip(right.parse().ok()))
        };
        match (power("e"), power("^"), power("<<")) {
            (Some((digits, exponent)), ..) => digits.checked_mul(10_u64.checked_pow(exponent)?),
            (_, Some((base, exponent)), _) => base.checked_pow(exponent),
            (.., Some((digits, bits))) => digits.checked_shl(bits),
            _ => term.parse().ok(),
        }
    };
    spelled.trim_matches(['e', '+', '<']).split('+').try_fold(0_u64, |sum, term| sum.checked_add(value_of(term)?))
}

#[cfg(test)]
#[test]
fn moduli_are_found_however_they_are_spelled() {
    for (program, moduli) in [
        ("const int MOD = 1e9 + 7, N = 2e5 + 5, INF = 1e9;", &[1_000_000_007][..]),
        ("MOD = 10**9 + 7\nprint(x % 998_244_353)", &[1_000_000_007, 998_244_353]),
        ("mod = (int)(1e9) + 9; m = 1'000'003LL; value%10007", &[1_000_000_009, 1_000_003, 10007]),
        ("x % 100000000, x % (1 << 30), x % 4, 997", &[100_000_000, 1 << 30]),
    ] {
        assert_eq!(moduli_in(program.as_bytes()), moduli, "{program}");
    }
    assert_eq!(moduli_in(b"\x7fELF\0\x48\x69\x07\xca\x9a\x3b 10007"), [1_000_000_007]);
}
