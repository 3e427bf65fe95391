//! The `#include`, `use` and `import` lines that a program needs.

use super::words::{Word, words};
use crate::export::Language;
use std::collections::{BTreeMap, BTreeSet};

/// Each header of C++, and the names in `std` that it is included for.
const HEADERS: [(&str, &str); 19] = [
    (
        "algorithm",
        "all_of any_of binary_search copy copy_n count equal fill fill_n find lexicographical_compare lower_bound max \
         max_element min min_element pop_heap push_heap reverse search sort stable_sort swap unique upper_bound",
    ),
    ("array", "array"),
    ("bitset", "bitset"),
    ("cmath", "sqrt sqrtl"),
    ("cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t uintptr_t"),
    ("cstdio", "fread"),
    ("cstdlib", "abort abs calloc exit free llabs malloc"),
    ("cstring", "memcmp memcpy memmove memset strlen"),
    ("deque", "deque"),
    ("functional", "function greater"),
    ("iostream", "cerr cin cout ios ostream"),
    ("map", "map"),
    ("numeric", "accumulate iota"),
    ("set", "set"),
    ("string", "hash stoll string to_string"),
    ("tuple", "get make_tuple tie tuple"),
    ("type_traits", "enable_if_t"),
    ("utility", "exchange forward index_sequence make_pair move pair"),
    ("vector", "vector"),
];

/// `offered` are the import lines of the files that the `code` has items of. A name from them is imported if the code
/// mentions it, and a Rust trait that is imported `as _` always is.
pub fn needed(code: &str, offered: &[&str], language: Language) -> String {
    let words = words(code, language);
    match language {
        Language::Cpp => includes(&words, offered),
        Language::Rust => {
            let paths = offered.iter().filter(|line| line.starts_with("use std::"));
            let imports = paths.filter_map(|line| line["use ".len()..].trim_end_matches(';').rsplit_once("::"));
            let line = |(module, names): (&str, Vec<&str>)| match names.as_slice() {
                [name] => format!("use {module}::{name};\n"),
                _ => format!("use {module}::{{{}}};\n", names.join(", ")),
            };
            mentioned(imports, &words).into_iter().map(line).collect()
        }
        Language::Python => {
            // Before Python 3.9, a hint such as `list[int]` is an error if it is evaluated.
            let future = "from __future__ import annotations\n\n".to_string();
            let imports = offered.iter().filter_map(|line| line.split_once("import "));
            let line = |(from, names): (&str, Vec<&str>)| match from {
                "" => names.iter().map(|name| format!("import {name}\n")).collect(),
                _ => format!("{from}import {}\n", names.join(", ")),
            };
            future + &mentioned(imports, &words).into_iter().map(line).collect::<String>()
        }
    }
}

fn includes(words: &[Word], offered: &[&str]) -> String {
    let from_std = words.iter().filter(|word| word.before.ends_with("std::"));
    let used: BTreeSet<&str> = from_std.map(|word| word.text).collect();
    let headers = HEADERS.iter().filter(|(_, names)| names.split(' ').any(|name| used.contains(name)));
    let mut lines: BTreeSet<String> = headers.map(|(header, _)| format!("#include <{header}>\n")).collect();
    lines.extend(offered.iter().map(|line| format!("{line}\n")));
    lines.into_iter().collect()
}

/// From each module and its list of names, those that are among the words.
fn mentioned<'a>(imports: impl Iterator<Item = (&'a str, &'a str)>, words: &[Word]) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut by_module: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (module, names) in imports {
        for name in names.trim_matches(['{', '}']).split(", ") {
            let alias = name.rsplit(' ').next().unwrap_or(name);
            if alias == "_" || words.iter().any(|word| word.text == alias && !word.is_member()) {
                by_module.entry(module).or_default().insert(name);
            }
        }
    }
    by_module.into_iter().map(|(module, names)| (module, names.into_iter().collect())).collect()
}
