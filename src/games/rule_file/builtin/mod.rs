//! The built-in games as rule files, to start a variant from. Each names the options that it needs.

macro_rules! rules {
    ($($game:literal),*) => { &[$(($game, include_str!(concat!($game, ".py")))),*] };
}

const RULES: &[(&str, &str)] = rules![
    "adjacent",
    "antinim",
    "antitake",
    "bash",
    "corners",
    "cutting",
    "dag",
    "euclid",
    "fibonacci",
    "fraction",
    "fractions",
    "grundy",
    "mex",
    "multisg",
    "nim",
    "nimproduct",
    "northcott",
    "octal",
    "ordered",
    "ring",
    "split3",
    "staircase",
    "strip",
    "subset",
    "subtract",
    "take",
    "take12k",
    "tree",
    "wythoff"
];

/// A built-in game's rule as a rule file, if the language can state it.
pub fn builtin_rule(game: &str) -> Option<&'static str> {
    RULES.iter().find(|&&(name, _)| name == game).map(|&(_, rule)| rule)
}
