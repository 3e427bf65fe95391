//! `grundy help [TOPIC]`: prints a page of the manual.

use super::{COMMANDS, Command, Outcome, print};
use crate::options::{Args, OPTIONS};
use crate::problem::game_named;
use crate::spelling::did_you_mean;

macro_rules! pages {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../manual/", $name, ".md")))),*] };
}

/// Each page's name and text.
const PAGES: &[(&str, &str)] = pages!(
    "usage",
    "rules",
    "language",
    "games",
    "input",
    "problems",
    "patterns",
    "guess",
    "submit",
    "check",
    "stress",
    "interactive",
    "speed",
    "design",
    "changes"
);

pub fn run(args: Args) -> Outcome {
    let topic = args.finish(1)?.pop().unwrap_or("usage".into()).to_lowercase();
    match COMMANDS.iter().find(|command| command.name == topic && command.page != topic) {
        Some(command) => show_command(command),
        None => show(&topic),
    }
}

/// How it is called, the options that only some commands have, and its page.
pub fn show_command(command: &Command) -> Outcome {
    let start = format!("    grundy {} ", command.name);
    let synopsis = PAGES[0].1.lines().find(|line| line.starts_with(&start)).unwrap_or_default().trim();
    let own_options = OPTIONS.iter().filter(|spec| spec.commands().contains(&command.name));
    let lines: String = own_options.map(|spec| spec.help_line()).collect();
    let more = if command.takes_problem { "    and the options of a problem, under `grundy --help`\n" } else { "" };
    print(&format!("{synopsis}\n{lines}{more}\n"))?;
    show(command.page)
}

/// The topic is a page, a game, or the start of a heading.
pub fn show(topic: &str) -> Outcome {
    let name = if game_named(topic).is_ok() { "games" } else { topic };
    let heading = format!("\n## {topic}");
    let by_name = PAGES.iter().find(|(page, _)| page.starts_with(name));
    match by_name.or_else(|| PAGES.iter().find(|(_, text)| text.to_lowercase().contains(&heading))) {
        Some((_, text)) => print(text),
        None => {
            let names: Vec<&str> = PAGES.iter().map(|(name, _)| *name).collect();
            Err(format!("no help on {topic:?}; the topics are {}{}", names.join(", "), did_you_mean(topic, names))
                .into())
        }
    }
}
