//! A rule file as a problem's game: the layout's fields, and those that `--with` fixes, as the file sees them.

use super::Wording;
use super::case::{Case, Value};
use super::expression::Expression;
use super::fixed::Fixed;
use super::guess::{Guess, WrittenGuess};
use super::layout::{Field, Layout, MOST_EMPTY_ROWS, Shape};
use super::read::quote;
use crate::games::rule_file::{Method, RuleFile, Solver};
use crate::lang::tree::FunctionId;
use crate::lang::{self, Script, Type};
use std::path::PathBuf;

#[derive(Clone)]
pub struct RuleGame {
    /// Its program's fields are the layout's, and then the fixed ones.
    pub file: RuleFile,
    pub fixed: Vec<lang::Value>,
    /// `None` for a rule from the catalogue.
    pub path: Option<PathBuf>,
    pub guess: Option<Guess>,
}

/// The text of a rule file, and where it is from.
pub struct RuleText {
    pub name: String,
    pub text: String,
    pub path: Option<PathBuf>,
}

/// The layout of a rule file or a brute force.
pub fn signed_layout(text: &str, fixed: &Fixed) -> Result<Layout, String> {
    Layout::parse_signed(text, fixed).map_err(|mistake| format!("--layout: {}", mistake.shown_in(text)))
}

impl RuleGame {
    /// Without a layout, the fields are the parameters of `moves`.
    pub fn new(
        rule: RuleText,
        layout: Option<&str>,
        fixed: &Fixed,
        wording: &Wording,
    ) -> Result<(Layout, RuleGame), String> {
        let compile = |text: &str| RuleGame::compile(&rule, text, layout, fixed, wording.draw.is_some());
        let Some(written) = WrittenGuess::find(&rule.text) else { return compile(&rule.text) };
        // A guess for another rule may name what is no longer there.
        let (layout, game) = compile(&rule.text).or_else(|error| compile(&written.blanked()).map_err(|_| error))?;
        let guess = Guess::new(written, &layout, &game, fixed, wording);
        Ok((layout, RuleGame { guess: Some(guess), ..game }))
    }

    fn compile(
        rule: &RuleText,
        text: &str,
        layout: Option<&str>,
        fixed: &Fixed,
        allows_draws: bool,
    ) -> Result<(Layout, RuleGame), String> {
        let script = Script::parse(&rule.name, text).map_err(|error| error.to_string())?;
        let parameters = script
            .parameters("moves")
            .map(|names| names.into_iter().filter(|name| fixed.get(name).is_none()).collect::<Vec<&str>>().join(" "));
        let layout = match layout.or(parameters.as_deref()) {
            Some(text) => signed_layout(text, fixed)?,
            None => return Err(format!("{} has no moves() to name the fields, so it needs --layout", rule.name)),
        };
        let (fields, fixed) = fields_of(&layout, fixed)?;
        let program = script.check(&fields).map_err(|error| with_layout_hint(error, &script, &layout, &fields))?;
        Ok((
            layout,
            RuleGame { file: RuleFile::new(program, allows_draws)?, fixed, path: rule.path.clone(), guess: None },
        ))
    }

    /// The type of what a hook returns, if the file has it.
    pub fn result_type(&self, hook: Option<FunctionId>) -> Option<&Type> {
        hook.map(|hook| &self.file.program().functions[hook].result)
    }

    /// A solver that has the fixed fields, and waits for those of a case.
    pub fn solver(&self, method: Method) -> Solver {
        let mut solver = self.file.solver(method);
        let first = self.file.program().fields.len() - self.fixed.len();
        for (index, value) in (first..).zip(&self.fixed) {
            solver.set_field(index, value);
        }
        solver
    }
}

/// Says so if the file gets past the error once the fields of the layout's group are lists.
fn with_layout_hint(mut error: lang::Error, script: &Script, layout: &Layout, fields: &[lang::Field]) -> String {
    if let Some(hint) = layout.group_as_lists_hint() {
        let mut as_lists = fields.to_vec();
        as_lists[layout.query()].iter_mut().for_each(|field| field.ty = Type::list_of(field.ty.clone()));
        if script.check(&as_lists).err().is_none_or(|other| other.place > error.place) {
            error.message += &format!(". In --layout, {hint}");
        }
    }
    error.to_string()
}

/// The fields that a rule file sees, and the values of the last of them, which are fixed.
pub fn fields_of(layout: &Layout, fixed: &Fixed) -> Result<(Vec<lang::Field>, Vec<lang::Value>), String> {
    let typed = |field: &Field| lang::Field { name: field.name.clone(), ty: type_of(field) };
    let mut fields: Vec<lang::Field> = layout.fields.iter().map(typed).collect();
    let mut values = Vec::new();
    for (name, text) in fixed.iter() {
        let (ty, value) = fixed_value(text).map_err(|cause| format!("--with {name}: {cause}"))?;
        fields.push(lang::Field { name: name.into(), ty });
        values.push(value);
    }
    Ok((fields, values))
}

fn type_of(field: &Field) -> Type {
    let element = if field.kind.is_word() { Type::Str } else { Type::Int };
    match field.shape {
        Shape::Single => element,
        Shape::List(_) | Shape::Successors(_) => Type::list_of(element),
        Shape::Grid(..) | Shape::Rows(..) => Type::list_of(Type::list_of(element)),
    }
}

/// A number, numbers with commas between or after them, or else a word.
fn fixed_value(text: &str) -> Result<(Type, lang::Value), String> {
    let number = |text: &str| {
        let number = Expression::parse_constant(text).and_then(|number| i64::try_from(number).ok());
        number.map(lang::Value::Int).ok_or(format!("{text:?} is not a whole number from -2^63 to 2^63-1"))
    };
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-(".contains(first)) {
        Ok((Type::Str, word(text)?))
    } else if text.contains(',') {
        let numbers = text.trim_end_matches(',').split(',').map(number).collect::<Result<_, _>>()?;
        Ok((Type::list_of(Type::Int), lang::Value::List(numbers)))
    } else {
        Ok((Type::Int, number(text)?))
    }
}

fn word(text: &str) -> Result<lang::Value, String> {
    if !text.is_ascii() {
        return Err(format!("a rule file takes only ASCII words, not {}", quote(text.as_bytes())));
    }
    Ok(lang::Value::Str(text.into()))
}

/// A field of a case, as a rule file sees it.
pub fn value_of(layout: &Layout, case: &Case, field: usize) -> Result<lang::Value, String> {
    let ints = |list: &[u64]| lang::Value::List(list.iter().map(|&bits| lang::Value::Int(bits as i64)).collect());
    let words = |list: &[String]| list.iter().map(|text| word(text)).collect::<Result<_, _>>().map(lang::Value::List);
    Ok(match (&case.values[field], &layout.fields[field].shape) {
        (Value::Number(number), _) => lang::Value::Int(*number as i64),
        (Value::Word(text), _) => word(text)?,
        (Value::Words(all), shape @ Shape::Rows(..)) => {
            let rows = shape.lists_in(case, all.len()).map(|row| words(&all[row.elements]));
            lang::Value::List(rows.collect::<Result<_, _>>()?)
        }
        (Value::Words(all), _) => words(all)?,
        (Value::Numbers(all), shape @ Shape::Rows(..)) => {
            lang::Value::List(shape.lists_in(case, all.len()).map(|row| ints(&all.bits[row.elements])).collect())
        }
        (Value::Numbers(list), Shape::Grid(rows, _)) if list.bits.is_empty() => match rows.value_in(case, 0) {
            rows if rows <= MOST_EMPTY_ROWS.into() => {
                lang::Value::List(vec![lang::Value::List(Vec::new()); rows.max(0) as usize])
            }
            _ => return Err(format!("a grid without columns has at most {MOST_EMPTY_ROWS} rows")),
        },
        (Value::Numbers(list), shape @ Shape::Grid(..)) => {
            let rows = list.bits.chunks(shape.width_in(case).max(1) as usize);
            lang::Value::List(rows.map(ints).collect())
        }
        (Value::Numbers(list), _) => ints(&list.bits),
    })
}

/// These fields of a case as Python would write them, such as `n=2 a=[3, 1]`. A long list is cut short.
pub fn show_fields(layout: &Layout, case: &Case, fields: impl Iterator<Item = usize>) -> String {
    let show = |field: usize| {
        let value = value_of(layout, case, field).map_or("?".into(), |value| lang::brief(&value));
        format!("{}={value}", layout.fields[field].name)
    };
    fields.map(show).collect::<Vec<String>>().join(" ")
}
