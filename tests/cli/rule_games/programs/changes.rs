//! Programs that change lists, sets and dicts: as locals, globals, fields and parameters, and from inner functions.

use super::expressions::filled;
use super::grammar::{ASSIGNMENTS, BLOCKS, CAST, CHANGES, HELPERS, SHARED, templates};
use super::{Program, Writer};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// No object is changed through two names, so every export must accept the program.
    Without,
    With,
}

impl Program {
    /// Each function has six cases.
    pub fn changes(seed: u64, functions: usize, sharing: Sharing) -> Program {
        let mut writer = Writer::new(seed);
        writer.text = HELPERS.into();
        for which in 0..functions {
            let home = writer.pick(&[Home::Local, Home::Local, Home::Global, Home::Parameter]);
            let has_field = home != Home::Parameter && writer.one_in(4);
            let odds = (sharing == Sharing::With).then(|| writer.pick(&[1, 2, 6]));
            let text = Script {
                writer: &mut writer,
                which,
                odds,
                home,
                has_field,
                used: BTreeSet::new(),
                banned: &["def ", "$1 = ($2"],
                simple: "",
            }
            .test();
            writer.text += &text;
        }
        writer.answer(functions);
        let cases = (0..2 * functions).flat_map(|index| writer.similar_cases(index % functions)).collect();
        Program { text: writer.text, cases }
    }
}

impl Writer {
    /// A case twice, then with another `a` or `b`. What one of them leaves behind must not show in the next.
    fn similar_cases(&mut self, which: usize) -> [String; 3] {
        let case = self.case_with(which, 2);
        let mut words: Vec<&str> = case.split(' ').collect();
        words[1 + self.below(2)] = "5";
        let other = words.join(" ");
        [case.clone(), case, other]
    }
}

/// Where the variables of a test lie.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Local,
    Global,
    Parameter,
}

/// Writes one function to test.
struct Script<'a> {
    writer: &'a mut Writer,
    which: usize,
    /// One chance to share in so many is taken, if any is.
    odds: Option<usize>,
    home: Home,
    /// Whether the list `y` is the field `xs`.
    has_field: bool,
    used: BTreeSet<char>,
    /// The language refuses here the templates that contain one of these.
    banned: &'static [&'static str],
    /// The capitals that get only their first template.
    /// Without sharing, no expression has both an alias and a change.
    simple: &'static str,
}

fn role(letter: char) -> &'static (&'static str, &'static str, &'static str) {
    CAST.iter().find(|(letters, ..)| letters.contains(letter)).expect("the letter is in the cast")
}

fn indented(lines: &str) -> String {
    lines.replace('\n', "\n    ")
}

impl Script<'_> {
    fn name(&self, letter: char) -> String {
        if letter == 'y' && self.has_field { "xs".into() } else { format!("{letter}_{}", self.which) }
    }

    fn shares(&mut self) -> bool {
        self.odds.is_some_and(|odds| self.writer.one_in(odds))
    }

    fn test(&mut self) -> String {
        let top_level = if self.home == Home::Global && self.writer.one_in(2) { self.block(1, 2) } else { "".into() };
        self.banned = &[];
        let body = self.block(2, 5);
        self.used.insert('k');
        let names: Vec<String> = self.used.iter().map(|&letter| self.name(letter)).collect();
        let cast = || self.used.iter().map(|&letter| role(letter)).zip(&names);
        let start: String =
            cast().filter(|(_, name)| *name != "xs").map(|(role, name)| format!("{name} = {}\n", role.1)).collect();
        let shown: Vec<String> = cast().map(|(role, name)| role.2.replace('@', name)).collect();
        let (shown, names, which) = (format!("';'.join([{}])", shown.join(", ")), names.join(", "), self.which);
        let declared = self.declarations(&body, false);
        let (before, body) = match self.home {
            Home::Local => (String::new(), format!("{declared}{start}{body}\nreturn {shown}")),
            Home::Global => (format!("{start}{top_level}\n"), format!("{declared}{body}\nreturn {shown}")),
            Home::Parameter => (
                format!("def work{which}({names}):\n    {}\n    return {shown}\n", indented(&body)),
                format!("{start}return work{which}({names}) + '|' + {shown}"),
            ),
        };
        format!("{before}def test{which}():\n    {}\n", indented(&body))
    }

    /// `global` or `nonlocal` for each variable that the body may assign.
    fn declarations(&self, body: &str, is_inner: bool) -> String {
        let may_assign = |name: &String| body.split(name).skip(1).any(|rest| rest.starts_with([' ', ',']));
        let declaration = |name: String| match self.home == Home::Global || name == "xs" {
            true => Some(format!("global {name}\n")),
            false => is_inner.then(|| format!("nonlocal {name}\n")),
        };
        self.used.iter().map(|&letter| self.name(letter)).filter(may_assign).filter_map(declaration).collect()
    }

    fn block(&mut self, depth: usize, most: usize) -> String {
        let statements: Vec<String> = (0..=self.writer.below(most)).map(|_| self.statement(depth)).collect();
        statements.join("\n")
    }

    fn statement(&mut self, depth: usize) -> String {
        let is_shared = self.shares();
        let templates = match self.writer.below(10) {
            0 | 1 if depth > 0 => BLOCKS,
            2 | 3 if is_shared || self.home != Home::Parameter => ASSIGNMENTS,
            4 | 5 if is_shared && depth > 0 => SHARED,
            _ => CHANGES,
        };
        let is_allowed = |template: &&str| !self.banned.iter().any(|part| template.contains(part));
        let template = self.writer.pick(&templates.iter().copied().filter(is_allowed).collect::<Vec<&str>>());
        let parts = self.writer.below(4);
        let simple = if is_shared { "" } else { self.writer.pick(&["E", "RTPMGF"]) };
        let outer = std::mem::replace(&mut self.simple, simple);
        let statement = self.fill(template, parts, depth.saturating_sub(1));
        self.simple = outer;
        statement
    }

    /// `parts` and `blocks` say how deep those may lie inside each other.
    fn fill(&mut self, template: &str, parts: usize, blocks: usize) -> String {
        let turn = self.writer.below(2);
        let mut names = BTreeMap::new();
        let lines = template.lines().map(|line| {
            let margin = &line[..line.len() - line.trim_start().len()];
            let line = filled(line, |letter| match letter {
                '0'..='9' => names.entry(letter).or_insert_with(|| self.writer.name("v")).clone(),
                'a'..='z' => self.variable(letter, turn),
                'B' => self.block(blocks, 2),
                'D' => {
                    let outer = std::mem::replace(&mut self.banned, &["@cache"]);
                    let body = self.block(blocks, 2);
                    self.banned = outer;
                    self.declarations(&body, true) + &body
                }
                _ => self.part(letter, parts),
            });
            line.replace('\n', &format!("\n{margin}"))
        });
        lines.collect::<Vec<String>>().join("\n")
    }

    /// With a `turn` of 1, two variables of one type change places.
    fn variable(&mut self, letter: char, turn: usize) -> String {
        let letters = role(letter).0;
        let letter = letters.chars().cycle().skip_while(|&other| other != letter).nth(turn).unwrap();
        self.used.insert(letter);
        self.name(letter)
    }

    fn part(&mut self, letter: char, depth: usize) -> String {
        let stored = [('F', 'R'), ('G', 'T'), ('Q', 'P'), ('N', 'M')].into_iter().find(|pair| pair.0 == letter);
        let letter = stored.filter(|_| self.shares()).map_or(letter, |pair| pair.1);
        let template = if (depth == 0 && letter != 'E') || self.simple.contains(letter) {
            templates(letter)[0]
        } else {
            self.writer.pick(templates(letter))
        };
        let text = self.fill(template, depth.saturating_sub(1), 0);
        if matches!(letter, 'I' | 'C') && text.contains(' ') && !template.ends_with([')', ']']) {
            format!("({text})")
        } else {
            text
        }
    }
}
