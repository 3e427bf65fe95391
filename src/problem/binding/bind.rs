//! Finds a built-in game's fields in a layout, by their names.

use super::Binding;
use crate::games::{self, DIGITS, GAMES, Game, Huge, List, Rule};
use crate::problem::cursor::{Mistake, Parsed};
use crate::problem::expression::Expression;
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Field, Kind, Layout, Shape};
use crate::problem::read::{digits, quote};
use crate::spelling::{did_you_mean, nearest};

/// Tags that stand for a game with one field fixed.
const VARIANTS: [(&str, &str, (&str, &str)); 1] = [("kayles", "octal", ("code", "0.77"))];

/// What a field is to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Setting(usize),
    /// The rule's set, edges or code.
    List,
    Position,
    /// A count, or something to skip.
    Other,
}

pub fn game_named(tag: &str) -> Result<&'static Game, String> {
    let name = VARIANTS.iter().find(|variant| variant.0.eq_ignore_ascii_case(tag)).map_or(tag, |variant| variant.1);
    let found = GAMES.iter().find(|game| game.tags.iter().any(|known| known.eq_ignore_ascii_case(name)));
    found.copied().ok_or_else(|| {
        let tags = GAMES.iter().flat_map(|game| game.tags).copied().chain(VARIANTS.map(|variant| variant.0));
        let hint = match nearest(tag, tags) {
            _ if tag.eq_ignore_ascii_case("sg") => {
                "; for SG values of a set of takes use subtract, and of a graph dag, with --answer value".into()
            }
            Some(meant) => format!("; did you mean {meant}?"),
            None => "; `grundy games` lists them".into(),
        };
        format!("{} is no game's tag{hint}", quote(tag.as_bytes()))
    })
}

/// The names of a game's rule.
pub fn rule_names(game: &Game) -> impl Iterator<Item = &'static str> {
    game.settings.iter().map(|setting| setting.name).chain(game.list.map(|list| list.name()))
}

/// Whether `--with` can fix this name: it is in the game's rule, or in a length of the layout.
fn can_fix(game: &Game, layout: &str, name: &str) -> bool {
    let lengths = layout.split('[').skip(1).flat_map(|rest| rest.split(']').take(1));
    let mut names = lengths.flat_map(|length| length.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    rule_names(game).any(|field| field == name) || names.any(|count| count == name)
}

/// Among tagged cases, a field is fixed for the games that have it, so some game must.
pub fn check_some_game_has_each(fixed: &Fixed) -> Result<(), String> {
    let known = || GAMES.iter().flat_map(|game| rule_names(game)).chain(["k"]);
    match fixed.names().find(|&name| !known().any(|field| field == name)) {
        Some(name) => Err(format!("--with {name}: no game has that field{}", did_you_mean(name, known()))),
        None => Ok(()),
    }
}

impl Binding {
    /// A tagged case: the game's default layout, without those of the `fixed` fields that it has.
    pub fn of_tag(tag: &str, fixed: &Fixed) -> Result<(Layout, Binding), String> {
        let game = game_named(tag)?;
        Binding::new(tag, None, &fixed.only(|name| can_fix(game, game.layout, name)))
    }

    /// The layout in `text`, or else the game's default one. The `fixed` names are in lower case.
    pub fn new(tag: &str, text: Option<&str>, fixed: &Fixed) -> Result<(Layout, Binding), String> {
        let game = game_named(tag)?;
        let mut fixed = fixed.clone();
        if let Some((_, _, (name, value))) = VARIANTS.iter().find(|variant| variant.0.eq_ignore_ascii_case(tag)) {
            fixed.set(name, value);
        }
        let lower_case = text.unwrap_or(game.layout).to_ascii_lowercase();
        if let Some(name) = fixed.names().find(|name| !can_fix(game, &lower_case, name)) {
            return Err(format!(
                "--with {name}: only a field of the rule, or a count, can be fixed\n{}",
                fields_of(game)
            ));
        }
        let fixed_rule = fixed_rule(game, &fixed)?;
        let text = text.map_or_else(|| default_layout(game, &fixed), String::from);
        let bind = || {
            let layout = Layout::parse(&text.to_ascii_lowercase(), &fixed)?;
            Binder { game, fixed: &fixed, layout, roles: Vec::new(), end: text.len() }.bind(fixed_rule)
        };
        bind().map_err(|mistake| format!("--layout: {}\n{}", mistake.shown_in(&text), fields_of(game)))
    }
}

fn fixed_rule(game: &Game, fixed: &Fixed) -> Result<Rule, String> {
    let mut rule = Rule::usual(game);
    for (setting, number) in game.settings.iter().zip(&mut rule.numbers) {
        if let Some(given) = fixed.number(setting.name)? {
            *number = given
                .try_into()
                .map_err(|_| format!("--with {} takes a whole number from 0 to 2^64-1", setting.name))?;
        }
    }
    if let Some((list, text)) = game.list.and_then(|list| Some((list, fixed.get(list.name())?))) {
        rule.read(list, text).map_err(|kind| format!("--with {} takes {kind}, not {text:?}", list.name()))?;
    }
    Ok(rule)
}

/// The game's layout without the fixed fields, and without the count of a fixed list.
fn default_layout(game: &Game, fixed: &Fixed) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for field in game.layout.split(' ') {
        let (name, length) = field.trim_end_matches(']').split_once('[').unwrap_or((field, ""));
        if fixed.get(name).is_none() {
            kept.push(field);
        } else {
            kept.retain(|&earlier| earlier != length);
        }
    }
    kept.join(" ")
}

fn fields_of(game: &Game) -> String {
    let rule = rule_names(game).map(|name| match name {
        "set" => "set[..]".into(),
        "edges" => "edges[..] or successors[..]".into(),
        _ => name.to_string(),
    });
    let position = match game.shape {
        games::Shape::Pair => "a and b".into(),
        games::Shape::Pairs(_) | games::Shape::Tree => format!("{}[..], or a and b", game.shape.plural()),
        shape => format!("{}[..] or {}", shape.plural(), shape.singular()),
    };
    let all: Vec<String> = rule.chain([position]).collect();
    format!("the fields of {} are: {} (default layout: {})", game.name(), all.join(", "), game.layout)
}

struct Binder<'a> {
    game: &'static Game,
    fixed: &'a Fixed,
    layout: Layout,
    /// For each field that has been looked at.
    roles: Vec<Role>,
    /// The end of the layout's text.
    end: usize,
}

impl Binder<'_> {
    fn bind(mut self, fixed_rule: Rule) -> Parsed<(Layout, Binding)> {
        for index in 0..self.layout.fields.len() {
            let field = &self.layout.fields[index];
            let role = self.role_of(field).map_err(|cause| Mistake::at(field.offset, cause))?;
            if let Some(earlier) = (0..index).find(|&earlier| self.clashes(earlier, field, role)) {
                let name = &self.layout.fields[earlier].name;
                return Err(Mistake::at(field.offset, format!("the layout has {name} already")));
            }
            self.roles.push(role);
            self.say_how_to_read(index);
        }
        let roles = &self.roles;
        let with_role = |wanted: Role| (0..roles.len()).filter(move |&field| roles[field] == wanted);
        let mut position: Vec<usize> = with_role(Role::Position).collect();
        if self.game.shape.width() == 2 {
            position.sort_by_key(|&field| &self.layout.fields[field].name);
        }
        let settings = [0, 1].map(|index| with_role(Role::Setting(index)).next());
        let binding = Binding { game: self.game, fixed_rule, settings, list: with_role(Role::List).next(), position };
        self.check_group(&binding)?;
        self.check_complete(&binding)?;
        Ok((self.layout, binding))
    }

    fn role_of(&self, field: &Field) -> Result<Role, String> {
        let (name, shape) = (field.name.as_str(), self.game.shape);
        let is_on_pairs = shape.width() == 2;
        let is_list = field.shape != Shape::Single;
        let setting = self.game.settings.iter().position(|setting| setting.name == name);
        // The role, and whether it takes a list; `None` if both a list and a single number will do.
        let (role, takes_list) = match (name, self.game.list, setting) {
            ("pile", ..) if is_on_pairs => {
                return Err(format!("{} is played on pairs of numbers, and a single pair is: a b", self.game.name()));
            }
            ("code", Some(List::Code), _) => (Role::List, Some(false)),
            ("set", Some(List::Set), _) | ("edges" | "successors", Some(List::Edges), _) => (Role::List, Some(true)),
            ("a" | "b", ..) if is_on_pairs => (Role::Position, (shape == games::Shape::Pair).then_some(false)),
            _ if shape != games::Shape::Pair && ["piles", shape.plural()].contains(&name) => {
                (Role::Position, Some(true))
            }
            _ if !is_on_pairs && ["pile", shape.singular()].contains(&name) => (Role::Position, None),
            (_, _, Some(index)) => (Role::Setting(index), Some(false)),
            _ => return Ok(Role::Other),
        };
        let has_own_rows = self.holds_pairs(field, role) || name == "successors";
        let needs_own_lines = has_own_rows || role == Role::List;
        let is_in_record = field.record.len() > 1 || field.shape.is_rows();
        match (takes_list, is_list) {
            (Some(true), false) => Err(format!("{name} is a list, and needs a length: {name}[n]")),
            (Some(false), true) => Err(format!("{name} is one number, and has no length")),
            _ if field.kind.is_word() => Err(format!("{name} holds numbers, not words")),
            _ if needs_own_lines && is_in_record => Err(format!("{name} cannot be part of a record")),
            _ if is_on_pairs && field.shape.is_rows() => Err(format!("in a record, {name} is one number")),
            _ if matches!(field.shape, Shape::Grid(..)) && (has_own_rows || is_on_pairs) => {
                Err(format!("{name} takes one length"))
            }
            _ => Ok(role),
        }
    }

    /// Whether each element of the list is two numbers.
    fn holds_pairs(&self, field: &Field, role: Role) -> bool {
        match role {
            Role::List => field.name == "edges",
            Role::Position => self.game.shape.width() == 2 && !["a", "b"].contains(&field.name.as_str()),
            Role::Setting(_) | Role::Other => false,
        }
    }

    fn clashes(&self, earlier: usize, field: &Field, role: Role) -> bool {
        let other = &self.layout.fields[earlier];
        let has_same_name = other.name == field.name;
        match role {
            Role::Other => has_same_name && field.name != "_",
            _ if self.roles[earlier] != role => has_same_name,
            Role::Position if self.game.shape.width() == 2 => {
                has_same_name || other.shape != field.shape || self.holds_pairs(field, role)
            }
            Role::Position => other.shape != Shape::Single || field.shape != Shape::Single,
            Role::Setting(_) | Role::List => true,
        }
    }

    /// Gives a field the shape and the kind of token that its role brings.
    fn say_how_to_read(&mut self, index: usize) {
        let role = self.roles[index];
        let holds_pairs = self.holds_pairs(&self.layout.fields[index], role);
        let field = &mut self.layout.fields[index];
        match field.shape.clone() {
            Shape::List(length) if holds_pairs => field.shape = Shape::Grid(length, Expression::Constant(2)),
            Shape::List(length) if role == Role::List && field.name == "successors" => {
                field.shape = Shape::Successors(length)
            }
            _ => {}
        }
        match (role, self.game.list) {
            (Role::Position, _) if !matches!(self.game.huge, Huge::Refused) => {
                field.kind = Kind::NumberOrText(huge_pile)
            }
            (Role::List, Some(List::Code)) => {
                field.kind = Kind::CheckedWord(|code| Rule::default().read(List::Code, code))
            }
            (Role::List, Some(List::Set)) => {
                field.kind = Kind::NumberOrText(named_set);
                if index > 0
                    && self.roles[index - 1] == Role::Other
                    && field.shape.length() == Some(&Expression::Field(index - 1))
                {
                    self.layout.fields[index - 1].kind = Kind::NumberOrText(named_set);
                }
            }
            _ => {}
        }
    }

    fn check_group(&self, binding: &Binding) -> Parsed<()> {
        let layout = &self.layout;
        let mistake_at = |field: usize, cause: &str| Err(Mistake::at(layout.fields[field].offset, cause));
        let query = layout.query();
        if let Some(&outside) = binding.position.iter().find(|field| !query.contains(field)) {
            return mistake_at(outside, "the position belongs in the group");
        }
        if layout.group.is_some() && binding.reads_rule_in(layout.head()) && binding.reads_rule_in(query.clone()) {
            return mistake_at(query.start, "the rule is either all before the group or all in it");
        }
        Ok(())
    }

    fn check_complete(&self, binding: &Binding) -> Parsed<()> {
        let (game, fields) = (self.game, &self.layout.fields);
        let settings = game.settings.iter().filter(|setting| setting.default.is_none()).map(|setting| setting.name);
        let list = game.list.filter(|_| binding.list.is_none()).map(List::name);
        let position: &[&str] = match binding.position.first() {
            None if game.shape == games::Shape::Pair => &["a", "b"],
            None => &[game.shape.plural()],
            Some(&first) if ["a", "b"].contains(&fields[first].name.as_str()) => &["a", "b"],
            Some(_) => &[],
        };
        let is_there = |name: &str| self.fixed.get(name).is_some() || self.layout.field_named(name).is_some();
        let Some(missing) = settings.chain(list).chain(position.iter().copied()).find(|name| !is_there(name)) else {
            return Ok(());
        };
        let is_mistyped = |&(field, &role): &(&Field, &Role)| {
            role == Role::Other && field.name.len() > 1 && nearest(&field.name, [missing]).is_some()
        };
        Err(match fields.iter().zip(&self.roles).find(is_mistyped) {
            Some((field, _)) => Mistake::at(field.offset, format!("{missing} is missing; did you mean {missing}?")),
            None if position.contains(&missing) => Mistake::at(self.end, format!("{missing} is missing")),
            None => Mistake::at(self.end, format!("{missing} is missing; add it, or fix it by --with {missing}=...")),
        })
    }
}

fn huge_pile(token: &[u8]) -> Option<String> {
    digits(token).filter(|digits| digits.len() <= DIGITS).map(String::from)
}

/// It must have a letter, or `1,000` would pass for two members.
pub fn named_set(token: &[u8]) -> Option<String> {
    let text = str::from_utf8(token).ok().filter(|text| text.contains(char::is_alphabetic))?;
    Rule::default().read(List::Set, text).ok().map(|()| text.into())
}
