//! `grundy games [TAG]`: lists the built-in games, or prints one's rule as a rule file.

use super::{Outcome, print};
use crate::games::rule_file::builtin_rule;
use crate::games::{GAMES, Game};
use crate::options::Args;
use crate::problem::game_named;

pub fn run(args: Args) -> Outcome {
    let Some(tag) = args.finish(1)?.pop() else {
        return print(&GAMES.iter().map(|game| line(game)).collect::<String>());
    };
    let name = game_named(&tag)?.name();
    print(builtin_rule(name).ok_or(format!("{name} has no rule file; `grundy help games` says what it is"))?)
}

fn line(game: &Game) -> String {
    let aliases = if game.tags.len() > 1 { format!(" (also {})", game.tags[1..].join(", ")) } else { String::new() };
    format!("{:12}{:26}{}{aliases}\n", game.name(), game.layout, game.rule)
}
