//! What a person would not write. The shortest term is often a trick, so tricks cost more.

use super::check::Check;
use super::costs;
use super::sequence::Fold;
use super::term::Term;
use crate::pattern::vocabulary::{Binary, Unary};

/// The cost of the tricks in a term.
pub fn trick_cost(term: &Term) -> usize {
    let inside = match term {
        Term::Fold { body, .. } => trick_cost(body),
        _ => term.operands().into_iter().map(|operand| trick_cost(operand)).sum(),
    };
    inside + if is_trick(term) { costs::TRICK } else { 0 }
}

fn is_trick(term: &Term) -> bool {
    let Term::Binary(operation, left, right) = term else {
        // `max(i for i, x in enumerate(a))` is a length in disguise.
        return matches!(term, Term::Fold { body, filter: None, .. } if **body == Term::Index);
    };
    let is_comparison = |operand: &Term| {
        matches!(operand, Term::Same(..)) || matches!(operand, Term::Binary(inner, ..) if inner.gives_bool())
    };
    let is_nim_sum = |operand: &Term| matches!(operand, Term::Fold { fold: Fold::Xor, .. });
    match operation {
        _ if operation.gives_bool() => false,
        _ if is_comparison(left) || is_comparison(right) => true,
        _ if *operation != Binary::Xor && (is_nim_sum(left) || is_nim_sum(right)) => true,
        // `n // 3 % 2` tells the powers of 2 apart, and `sum(a) // max(a) == 1` is a comparison in disguise.
        Binary::Divide | Binary::DivideUp if left.parts().iter().any(|part| part.modulus().is_some()) => true,
        Binary::Divide | Binary::DivideUp => {
            matches!(**right, Term::Number(3..) | Term::Fold { fold: Fold::Max | Fold::Sum, .. })
        }
        Binary::Modulo => matches!(**right, Term::Fold { .. } | Term::At(..) | Term::Unary(..)),
        Binary::Xor | Binary::BitOr | Binary::Gcd => {
            matches!(**left, Term::Number(_)) || matches!(**right, Term::Number(_))
        }
        _ => false,
    }
}

/// The cost of a condition that was listed at `cost`, with its tricks added.
pub fn condition_cost(subject: &Term, check: Check, cost: usize) -> usize {
    let is_sign = matches!(check, Check::Equals(0) | Check::Above(0 | -1));
    let is_trick = match subject {
        Term::Binary(Binary::Xor, ..) | Term::Fold { fold: Fold::Xor, .. } => check != Check::Equals(0),
        // `(n + 1) // 2 % 2` is a remainder by 4 in disguise.
        Term::Binary(Binary::Divide, dividend, two) if check == Check::Odd => {
            **two == Term::Number(2) && !dividend.operands().is_empty()
        }
        // `ctz(n) < 2` is `n % 4 != 0`.
        Term::Unary(Unary::TrailingZeros, _) => check != Check::Odd,
        // `max(n, 2) % 2` is an `if` in disguise.
        Term::Binary(Binary::Min | Binary::Max, _, bound) => matches!(**bound, Term::Number(_)),
        Term::Unary(Unary::LeastFactor, _) => check == Check::Odd,
        Term::Binary(Binary::Divide, ..) | Term::FirstIndex(..) => is_sign,
        _ => subject.modulus().is_some() && check == Check::Odd,
    };
    let saving =
        if is_sign && matches!(subject, Term::Binary(Binary::Subtract, ..)) { costs::COMPARISON_SAVING } else { 0 };
    cost + trick_cost(subject) + if is_trick { costs::TRICK } else { 0 } - saving
}
