//! What is accepted, and the tree that it gives.

use super::{ACCEPTED, SHARED, check, entries, promises};
use crate::lang::tree::{Function, StatementKind};
use crate::lang::{Program, Value};
use std::collections::BTreeMap;

#[test]
fn natural_python_is_accepted() {
    for (title, text) in [ACCEPTED, SHARED].into_iter().flat_map(entries) {
        let program = check(&text).unwrap_or_else(|error| panic!("{title}: {error}"));
        assert!(promises::are_kept(&program), "{title}");
    }
}

fn function<'a>(program: &'a Program, name: &str) -> &'a Function {
    program.functions.iter().find(|function| function.name == name).unwrap()
}

#[test]
fn a_function_knows_all_that_it_uses() {
    let text = "
def least():
    return min(a)
floor = least()
@cache
def depth(x):
    return 0 if x <= floor else 1 + depth(x // k)
def unused():
    return s
def moves(n):
    yield from range(depth(n))
def answer():
    return sg(len(words))
";
    let program = check(text).unwrap();
    let fields = |name| -> Vec<&str> {
        function(&program, name).uses.fields.iter().map(|&id| program.fields[id].name.as_str()).collect()
    };
    assert_eq!(fields("moves"), ["k", "a"]);
    assert_eq!(fields("answer"), ["k", "a", "words"]);
    assert_eq!(fields("start"), ["n"]);
    assert_eq!(Vec::from_iter(function(&program, "moves").uses.builtins.clone()), ["min", "range"]);
    let names = |is_wanted: fn(&&Function) -> bool| -> Vec<&str> {
        program.functions.iter().filter(is_wanted).map(|function| function.name.as_str()).collect()
    };
    assert_eq!(names(|_| true), ["least", "depth", "moves", "answer", "start"]);
    assert_eq!(names(|function| function.is_recursive && function.is_cached), ["depth"]);
    assert_eq!(names(|function| function.is_implicit), ["start"]);
}

#[test]
fn a_local_knows_how_it_changes() {
    let program =
        check("def answer():\n total = 0\n own = []\n for x in a:\n  total += x\n  own += [x]\n return own").unwrap();
    let changes: Vec<_> = program.functions[0]
        .locals
        .iter()
        .map(|local| (local.name.as_str(), local.is_reassigned, local.is_mutated))
        .collect();
    assert_eq!(changes, [("total", true, false), ("own", false, true), ("x", false, false)]);
}

#[test]
fn comments_stay_where_they_were() {
    let text = "# 游戏
# Second line.

# Above.
def moves(n):  # Beside.
    '''Inside.'''
    if n > 0:  # After a condition.
        yield n - 1
        # At the end of a block.

    # Between.
    yield 0  # After a statement.
# Above the next.
def answer():
    return 1
";
    let program = check(text).unwrap();
    assert_eq!(program.header, ["游戏", "Second line."]);
    assert_eq!(function(&program, "moves").comments, ["Above.", "Beside.", "Inside."]);
    assert_eq!(function(&program, "answer").comments, ["Above the next."]);
    let [branch, between, last] = &function(&program, "moves").body[..] else { panic!("three statements are wanted") };
    let StatementKind::If { branches, .. } = &branch.kind else { panic!("an `if` is wanted") };
    assert_eq!(branch.comment.as_deref(), Some("After a condition."));
    assert!(matches!(&branches[0].body[1].kind, StatementKind::Comment(text) if text == "At the end of a block."));
    assert!(matches!(&between.kind, StatementKind::Comment(text) if text == "Between.") && between.follows_blank_line);
    assert_eq!(last.comment.as_deref(), Some("After a statement."));
}

#[test]
fn values_are_shown_as_python_shows_them() {
    let strings = ["it's", "'\"\\\n\x01"].map(|text| Value::Str(text.into()));
    let state =
        Value::Tuple(vec![Value::List(strings.to_vec()), Value::Tuple(vec![Value::Int(-1)]), Value::Bool(true)]);
    assert_eq!(Value::Parts(vec![state]).to_string(), r#"parts([(["it's", '\'"\\\n\x01'], (-1,), True)])"#);
}

#[test]
fn types_do_not_depend_on_the_order_of_the_functions() {
    let types = |text: &str| {
        let program = check(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let of = |function: &Function| (function.name.clone(), function.result.to_string());
        (program.state.clone(), BTreeMap::from_iter(program.functions.iter().map(of)))
    };
    let has_only_functions = |text: &str| text.lines().all(|line| line.starts_with("def ") || line.starts_with(' '));
    for (title, text) in entries(ACCEPTED).into_iter().filter(|(_, text)| has_only_functions(text)) {
        let mut functions: Vec<String> =
            format!("\n{text}").split("\ndef ").skip(1).map(|rest| format!("def {rest}\n")).collect();
        functions.reverse();
        for _ in 0..functions.len() {
            functions.rotate_left(1);
            assert_eq!(types(&functions.concat()), types(&text), "{title}");
        }
    }
}
