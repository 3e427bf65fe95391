//! How large a rule file may be. They keep the checker quick and every recursion over the tree shallow.

pub const FILE_BYTES: usize = 100_000;
/// Functions and top-level assignments.
pub const DEFINITIONS: usize = 500;
pub const PARAMETERS: usize = 50;
/// The letters of a string that is written out again at each of its uses, as a default is.
pub const REPEATED_LETTERS: usize = 100;
/// Blocks inside each other. CPython allows 20 loops.
pub const BLOCK_DEPTH: usize = 20;
/// Brackets and other expressions that the parser enters from the left.
pub const BRACKET_DEPTH: usize = 40;
/// Operations inside each other: `a + b + c` is two deep.
pub const EXPRESSION_DEPTH: usize = 100;
/// The parts of a type: `list[tuple[int, str]]` has four.
pub const TYPE_SIZE: usize = 200;
/// Expressions in the checked tree.
pub const TREE_SIZE: usize = 200_000;
/// Expressions that type inference may look at, over all its rounds.
pub const INFERENCE_WORK: usize = 2_000_000;
