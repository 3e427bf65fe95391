//! The built-ins that are written in the language itself.

use crate::lang::syntax::{self, Def};
use std::sync::LazyLock;

static INLINE: LazyLock<Vec<Def>> = LazyLock::new(|| parsed(include_str!("inline.py")));
static WRITTEN: LazyLock<Vec<Def>> = LazyLock::new(|| parsed(include_str!("written.py")));

fn parsed(text: &str) -> Vec<Def> {
    syntax::parse(text).expect("a test parses the library").defs
}

/// The functions of this name, each with whether it is written out where it is called.
pub(in crate::lang) fn written(name: &str) -> impl Iterator<Item = (&'static Def, bool)> {
    let inline = INLINE.iter().map(|def| (def, true));
    inline.chain(WRITTEN.iter().map(|def| (def, false))).filter(move |(def, _)| def.name.text == name)
}
