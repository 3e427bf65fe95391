//! Which kind of memo suits a key.

use super::code::{Code, is_plain};
use super::scope::Translator;
use crate::lang::Type;
use crate::lang::tree::{Expression, ExpressionKind, Function, LocalId, Operator};
use crate::lang::walk::Node;

/// Keys of more numbers than this would leave an array nearly empty.
const MOST_IN_GRID: usize = 4;
/// The longest array that has a default value in Rust.
const MOST_IN_ARRAY: usize = 32;

pub struct Memo {
    pub type_name: String,
    /// The expression for the key.
    pub key: String,
}

impl Translator<'_> {
    /// A memo whose key is these values.
    pub fn memo(&self, values: &[Code]) -> Memo {
        let syntax = self.syntax;
        let numbers: Vec<String> = values.iter().flat_map(|value| self.numbers_in(value)).collect();
        let count = numbers.len();
        if count > MOST_IN_ARRAY || !values.iter().all(|value| is_numbers(&value.ty)) {
            if !syntax.is_rust() {
                return Memo { type_name: "HashMemo".into(), key: syntax.call("Packed", values, &Type::Str).text };
            }
            let key = if let [only] = values { syntax.owned(only) } else { syntax.tuple(values) };
            return Memo { type_name: format!("HashMemo<{}>", syntax.type_name(&key.ty)), key: key.text };
        }
        let key = self.array_key(&numbers);
        match count {
            0 => Memo { type_name: "ArrayMemo".into(), key: "0".into() },
            1 => Memo { type_name: "ArrayMemo".into(), key: numbers.concat() },
            2..=MOST_IN_GRID => Memo { type_name: format!("GridMemo<{count}>"), key },
            _ => Memo { type_name: syntax.pick("HashMemo".into(), format!("HashMemo<[i64; {count}]>")), key },
        }
    }

    /// A memo for the states of `moves`, if they are a few numbers of which just one is used as a bit mask.
    pub fn mask_memo(&self, state: &Code, moves: &Function) -> Option<Memo> {
        let mut numbers = self.numbers_in(state);
        let count = numbers.len();
        if !is_numbers(&state.ty) || count != moves.parameter_count || !(2..=MOST_IN_GRID).contains(&count) {
            return None;
        }
        let masks: Vec<LocalId> = (0..count).filter(|&parameter| is_used_as_mask(moves, parameter)).collect();
        let [mask] = masks[..] else { return None };
        numbers.swap(0, mask);
        Some(Memo { type_name: format!("MaskMemo<{count}>"), key: self.array_key(&numbers) })
    }

    fn array_key(&self, numbers: &[String]) -> String {
        let listed = numbers.join(", ");
        self.syntax.pick(format!("std::array<Int, {}>{{{listed}}}", numbers.len()), format!("[{listed}]"))
    }

    fn numbers_in(&self, value: &Code) -> Vec<String> {
        match &value.ty {
            Type::Tuple(members) => {
                (0..members.len()).flat_map(|index| self.numbers_in(&self.member(value, index))).collect()
            }
            Type::Bool if self.syntax.is_rust() => vec![format!("i64::from({})", value.text)],
            _ => vec![value.text.clone()],
        }
    }
}

fn is_numbers(ty: &Type) -> bool {
    is_plain(ty) && !ty.has(&|part| matches!(part, Type::Optional(_)))
}

/// Whether the function has a bit operator between the local and something that is no literal, as in `used >> i`.
/// A wrong guess only costs time.
fn is_used_as_mask(function: &Function, local: LocalId) -> bool {
    Node::all_in(&function.body).any(|node| {
        let Node::Expression(Expression { kind: ExpressionKind::Binary(operator, left, right), .. }) = node else {
            return false;
        };
        matches!(operator, Operator::BitAnd | Operator::BitOr | Operator::BitXor | Operator::ShiftRight)
            && matches!(left.kind, ExpressionKind::Local(operand) if operand == local)
            && !matches!(right.kind, ExpressionKind::Int(_))
    })
}
