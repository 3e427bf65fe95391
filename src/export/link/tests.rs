use super::{defined_names, prelude};
use crate::export::{Language, python, rule};
use crate::lang::library::{FUNCTIONS, Form, METHODS, Origin};

#[test]
fn cpp_keeps_what_is_called() {
    let file = "\
// Counters.

typedef std::vector<int> Row;

// Never called.
int spare() { return std::max(1, 2); }

struct Counter {
    Row seen;
    explicit Counter(int size) : seen(size) {}

    int size() const { return 1; }
    int twice() const { return 2 * size(); }
    int thrice() const { return spare(); }
};
";
    let kept = prelude(&[file], "int spare = Counter(1).twice(); // thrice()\n\"thrice()\";", Language::Cpp);
    let expected = "\
#include <vector>

// Counters.
typedef std::vector<int> Row;

struct Counter {
    Row seen;
    explicit Counter(int size) : seen(size) {}

    int size() const { return 1; }
    int twice() const { return 2 * size(); }
};

";
    assert_eq!(kept, expected);
}

#[test]
fn rust_keeps_what_is_called() {
    let file = "\
//! Heaps.

use super::Other;
use std::collections::{BTreeSet, BinaryHeap};

pub struct Heap<'a>(BinaryHeap<&'a u8>);

impl Heap<'_> {
    /// Never called.
    pub fn piles(&self) -> BTreeSet<u8> {
        BTreeSet::new()
    }

    pub fn is_quote(&self) -> bool {
        self.0.peek() == Some(&&b'\"')
    }
}

pub fn peek() {}
";
    let kept = prelude(&[file], "fn f(piles: Heap) { piles.is_quote(); }", Language::Rust);
    let expected = "\
use std::collections::BinaryHeap;

// Heaps.
struct Heap<'a>(BinaryHeap<&'a u8>);

impl Heap<'_> {
    fn is_quote(&self) -> bool {
        self.0.peek() == Some(&&b'\"')
    }
}

";
    assert_eq!(kept, expected);
}

#[test]
fn python_finds_calls_in_f_strings_but_not_in_other_strings() {
    let file =
        "from math import gcd, isqrt\n\n\ndef root(n):\n    return isqrt(n)\n\n\ndef spare():\n    return gcd(1, 2)\n";
    let kept = prelude(&[file], "'''spare()'''\nx = f'{{spare()}} {root(4)}'  # spare()\n", Language::Python);
    assert_eq!(
        kept,
        "from __future__ import annotations\n\nfrom math import isqrt\n\n\ndef root(n):\n    return isqrt(n)\n\n\n"
    );
}

#[test]
fn each_built_in_has_a_body_in_each_run_time() {
    let defines = |language, name: &str| {
        let files =
            if language == Language::Python { vec![python::RUNTIME.into()] } else { rule::helpers::all(language) };
        name.contains("::") || files.iter().any(|file| defined_names(file, language).contains(&name.into()))
    };
    for builtin in FUNCTIONS.iter().chain(METHODS) {
        if let Form::Plain(operation) = &builtin.form {
            assert!(defines(Language::Cpp, operation.cpp), "{}", builtin.usage);
            assert!(defines(Language::Rust, operation.rust), "{}", builtin.usage);
        }
        let is_ours = matches!(builtin.origin, Origin::Ours(_));
        assert!(!is_ours || defines(Language::Python, builtin.name()), "{}", builtin.usage);
    }
}
