//! Which kind of memo suits a key.

use super::code::{Code, is_plain};
use super::scope::Translator;
use crate::lang::Type;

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
        if count > MOST_IN_ARRAY || !values.iter().all(|value| is_plain(&value.ty)) {
            if !syntax.is_rust() {
                return Memo {
                    type_name: "HashMemo<Packed>".into(),
                    key: syntax.call("Packed", values, &Type::Str).text,
                };
            }
            let key = if let [only] = values { syntax.owned(only) } else { syntax.tuple(values) };
            return Memo { type_name: format!("HashMemo<{}>", syntax.type_name(&key.ty)), key: key.text };
        }
        let array = syntax.pick(format!("std::array<Int, {count}>"), format!("[i64; {count}]"));
        let listed = numbers.join(", ");
        let key = syntax.pick(format!("{array}{{{listed}}}"), format!("[{listed}]"));
        match count {
            0 => Memo { type_name: "ArrayMemo".into(), key: "0".into() },
            1 => Memo { type_name: "ArrayMemo".into(), key: listed },
            2..=MOST_IN_GRID => Memo { type_name: format!("GridMemo<{count}>"), key },
            _ => Memo { type_name: format!("HashMemo<{array}>"), key },
        }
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
