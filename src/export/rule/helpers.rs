//! The source files that a submission draws on, of which the linker keeps what is called.

use super::memo::key_types;
use super::plan::Plan;
use crate::export::Language;
use crate::export::link::words::renamed;
use crate::lang::Type;

/// Starts the line that names a piece of a file.
const PIECE_MARK: &str = "\n//// ";

/// A sieve takes a byte for each number, and up to here a twentieth of a second.
const ALWAYS_SIEVED: f64 = 3e7;
/// Factoring one number without a sieve takes as long as sieving so many.
const SIEVED_PER_NUMBER: f64 = 100.0;
/// The sieve's factors have 16 bits.
const LARGEST_SIEVED: f64 = u32::MAX as f64;
const SIEVES_SHARE_OF_MEMORY: f64 = 0.5;

/// Whether a sieve up to `largest` fits the memory limit, and pays for an input of so many numbers.
pub fn sieve_pays(largest: f64, numbers: f64, bytes: f64) -> bool {
    let fits = largest <= LARGEST_SIEVED.min(SIEVES_SHARE_OF_MEMORY * bytes);
    fits && largest <= ALWAYS_SIEVED.max(SIEVED_PER_NUMBER * numbers)
}

pub fn piece<'a>(source: &'a str, name: &str) -> &'a str {
    let pieces = source.split(PIECE_MARK).filter_map(|piece| piece.split_once('\n'));
    pieces.into_iter().find(|&(title, _)| title == name).expect("each piece is in both languages").1
}

/// Those of the named pieces that are wanted, one after another.
pub fn wanted_pieces(source: &str, pieces: &[(&str, bool)]) -> String {
    let wanted = pieces.iter().filter(|&&(_, is_wanted)| is_wanted);
    wanted.map(|(name, _)| piece(source, name).to_string() + "\n").collect::<String>().trim_end().to_string() + "\n"
}

/// All that a submission may have, for the names in it.
pub fn all(language: Language) -> Vec<String> {
    [Some(0), None].into_iter().flat_map(|sieved| files(language, sieved, &[])).collect()
}

pub fn of(plan: &Plan) -> Vec<String> {
    let packed = plan.memos.iter().filter(|(_, memo)| memo.is_packed());
    let keys: Vec<Type> = packed.flat_map(|(&callee, _)| key_types(plan, callee)).flat_map(members).collect();
    files(plan.syntax.language, plan.sieved, &keys)
}

fn members(ty: Type) -> Vec<Type> {
    if let Type::Tuple(inner) = ty { inner.into_iter().flat_map(members).collect() } else { vec![ty] }
}

fn files(language: Language, sieved: Option<i128>, keys: &[Type]) -> Vec<String> {
    let primes = |source: &str| {
        let kind = if sieved.is_some() { "sieve" } else { "large" };
        let text = format!("{}\n{}", piece(source, kind), piece(source, "divisors"));
        renamed(&text, language, |word| sieved.filter(|_| word.text == "LARGEST").map(|largest| largest.to_string()))
    };
    match language {
        Language::Rust => vec![
            // A program may have these types and call no helper.
            "use std::cell::RefCell;\nuse std::collections::{BTreeSet, VecDeque};\n".into(),
            include_str!("rust/rows.rs").into(),
            include_str!("rust/containers.rs").into(),
            include_str!("rust/numbers.rs").into(),
            primes(include_str!("rust/primes.rs")),
            include_str!("rust/memo.rs").into(),
            include_str!("rust/lazy.rs").into(),
        ],
        _ => vec![
            include_str!("cpp/rows.cpp").into(),
            include_str!("cpp/containers.cpp").into(),
            include_str!("cpp/numbers.cpp").into(),
            primes(include_str!("cpp/primes.cpp")),
            packer(keys),
            include_str!("cpp/memo.cpp").into(),
            include_str!("cpp/lazy.cpp").into(),
        ],
    }
}

/// `Packed`, as far as these types need it.
fn packer(keys: &[Type]) -> String {
    let has = |is_kind: fn(&Type) -> bool| keys.iter().any(|key| key.has(&is_kind));
    let pieces = [
        ("start", true),
        ("text", has(|ty| *ty == Type::Str)),
        ("row", has(|ty| !ty.parts().is_empty() && !matches!(ty, Type::Tuple(_) | Type::Optional(_)))),
        ("optional", has(|ty| matches!(ty, Type::Optional(_)))),
        ("tuple", has(|ty| matches!(ty, Type::Tuple(_)))),
        ("end", true),
    ];
    wanted_pieces(include_str!("cpp/packed.cpp"), &pieces)
}
