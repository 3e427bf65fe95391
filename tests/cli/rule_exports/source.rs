//! What the source of a submission holds.

use super::{export, without_bounds};
use crate::desk::{Desk, words};
use crate::export::batch::{Compiler, GCC};
use crate::problems::Problem;

const DIVISORS: &str = "\
# Take a divisor.
def moves(stones):
    for taken in divisors(stones)[:-1]:  # 不能全拿 \\
        yield stones - taken
";

#[test]
fn names_and_comments_stay_and_nothing_unused_comes() {
    for language in ["cpp", "rust"] {
        let source = export(DIVISORS, "", language);
        for kept in ["// Take a divisor.\n", "// 不能全拿 \\.\n", "(stones - taken)", "wins("] {
            assert!(source.contains(kept), "{kept} in\n{source}");
        }
        for unused in ["sg(", "outcome", "floor_div", "Packed", "Cache", "read_signed", "stack::"] {
            assert!(!source.contains(unused), "{unused} in\n{source}");
        }
    }
}

#[test]
fn a_formula_leaves_no_search() {
    for formula in ["def first_wins():\n    return stones % 2 == 0\n", "def value(n):\n    return ctz(n)\n"] {
        for language in ["cpp", "rust"] {
            let source = export(&format!("{DIVISORS}\n# A guess.\n{formula}"), "", language);
            assert!(source.contains("// A guess.\n"), "{source}");
            assert!(["moves", "Memo", "stack"].iter().all(|word| !source.contains(word)), "{source}");
        }
    }
}

#[test]
fn rust_refuses_a_tuple_that_it_cannot_compare() {
    let desk = Desk::new();
    desk.file("rule.py", format!("def answer():\n    long = ({})\n    return long[n]\n", "n, ".repeat(13)));
    let arguments = words("export --rule samples/rule.py --layout n --lang rust");
    desk.run(&arguments.iter().map(String::as_str).collect::<Vec<&str>>()).refuses("may have 12 members");
}

/// A batch shares its headers, which would hide a missing one.
#[test]
#[ignore = "slow: make test-all"]
fn files_compile_alone_and_for_other_platforms() {
    let flags = "-std=c++14 -pedantic -Wall -Wextra -Werror -fsyntax-only";
    let compilers = ["g++", "clang++"].map(|program| Compiler { program, flags, ..GCC });
    let narrow = Compiler { flags: "-std=c++20 -m32 -Wall -Wextra -Werror -fsyntax-only", ..GCC };
    let newer = Compiler { flags: "-std=c++17 -Wall -Wextra -Werror -fsyntax-only", ..GCC };
    for compiler in compilers.iter().chain([&newer, &narrow]).filter(|compiler| compiler.is_here()) {
        for id in ["atcoder-abc206_f", "atcoder-abc209_e", "atcoder-abc270_d", "atcoder-abc380_f", "cf-1370c"] {
            let problem = Problem::named(id);
            let source = export(&problem.rule, &without_bounds(&problem.options), "cpp");
            assert_eq!(compiler.compile(&source).err(), None, "{id}");
        }
    }
}
