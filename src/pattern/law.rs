//! Laws for piles that thin out: the Fibonacci numbers, powers of 2, linear recurrences.

use std::ops::Range;

use super::series::{Family, Growth, Series, gaps};
use super::{recurrence::Recurrence, text::join};

/// A law is guessed from this many of the first piles, then checked on all.
const HEAD: usize = 200;

/// The Fibonacci numbers and 2^k + c have so little freedom that this many of them, among so many piles, are evidence.
const NAMED_TERMS: usize = 5;
const NAMED_PILES: u64 = 20;
/// Each early pile that does not belong, other than 0, costs this many more terms.
const TERMS_PER_STRAY: usize = 2;

/// A recurrence must predict this many terms, and a quarter of all.
const PREDICTED_TERMS: usize = 3;
/// The gaps that it predicts must multiply to this, since noise hits the end of a gap `g` less than once in `g` tries.
const ODDS: u64 = 10_000;

/// The law of the ascending `piles`, which are all of their kind among those `examined`.
pub fn describe(piles: impl Iterator<Item = u64> + Clone, examined: Range<u64>) -> Option<String> {
    let head: Vec<u64> = piles.clone().take(HEAD).collect();
    named(&head, &examined).or_else(|| {
        Recurrence::candidates(&head).find_map(|recurrence| {
            let given = &head[..recurrence.start(&head)];
            let holds =
                is_convincing(&recurrence, &head, given.len()) && recurrence.yields(given, piles.clone(), examined.end);
            holds.then(|| format!("{recurrence}, after {}", join(given)))
        })
    })
}

fn named(piles: &[u64], examined: &Range<u64>) -> Option<String> {
    if examined.end - examined.start < NAMED_PILES {
        return None;
    }
    (0..piles.len()).find_map(|skipped| {
        let (strays, rest) = piles.split_at(skipped);
        if rest.len() < NAMED_TERMS + TERMS_PER_STRAY * strays.iter().filter(|&&pile| pile > 0).count() {
            return None;
        }
        let name = fibonacci(rest, examined.end).or_else(|| powers_of_two(rest, examined.end))?;
        let also = if strays.is_empty() { String::new() } else { format!(", and also {}", join(strays)) };
        Some(format!("{name} {}, ...{also}", join(&rest[..NAMED_TERMS])))
    })
}

fn fibonacci(piles: &[u64], end: u64) -> Option<String> {
    let numbers = Series { start: vec![0, 1, 2], lag: 2, growth: Growth::Additive };
    let expected = numbers.below(end.into()).skip_while(|&number| number < piles[0].into());
    expected.eq(piles.iter().map(|&pile| pile.into())).then(|| "the Fibonacci numbers".to_string())
}

fn powers_of_two(piles: &[u64], end: u64) -> Option<String> {
    let Growth::Affine { factor: 2, offset } = Series::fit(piles, end, 1, 1, Family::Affine)?.growth else {
        return None;
    };
    // a(k) = 2a(k - 1) + offset is solved by c·2^k - offset, where c is the first gap.
    (piles[1] - piles[0]).is_power_of_two().then(|| match offset {
        0 => "the powers of 2, that is".to_string(),
        1.. => format!("the powers of 2 minus {offset}, that is"),
        _ => format!("the powers of 2 plus {}, that is", -offset),
    })
}

/// Whether the piles that a recurrence predicts from `start` on, less one for each number fitted, are evidence.
///
/// One of their gaps must be the widest yet: gaps that merely repeat are residues, which are held to the standard of
/// a period.
fn is_convincing(recurrence: &Recurrence, piles: &[u64], start: usize) -> bool {
    let gaps = gaps(piles);
    let (given, predicted) = gaps.split_at((start - 1 + recurrence.fitted).min(gaps.len()));
    predicted.len() >= (piles.len() / 4).max(PREDICTED_TERMS)
        && predicted.iter().fold(1, |odds: u64, &gap| odds.saturating_mul(gap)) >= ODDS
        && predicted.iter().max() > given.iter().max()
}
