//! What is accepted, and the tree that it gives.

use super::{check, entries};

#[test]
fn natural_python_is_accepted() {
    let entries = entries(include_str!("accepted.txt"));
    let errors: Vec<String> =
        entries.iter().filter_map(|(title, text)| check(text).err().map(|error| format!("{title}: {error}"))).collect();
    assert!(errors.is_empty(), "{}", errors.join("\n"));
}
