//! What `table` and `pattern` look at: a problem's game, and which of its positions make the table.

use super::pins::{list_of, pinned_values};
use crate::games::rule_file::RuleFile;
use crate::games::{Game, Kind, Rule, Shape as GameShape};
use crate::lang::{self, Type};
use crate::problem::binding::rule_names;
use crate::problem::case::{Case, Value};
use crate::problem::expression::Expression;
use crate::problem::fixed::Fixed;
use crate::problem::layout::{Field, Shape};
use crate::problem::{Binding, Problem};

pub struct TablePlan {
    pub problem: Problem,
    pub form: Form,
    /// For each field of the layout, the value that `--with` gives it.
    pub pinned: Vec<Option<Value>>,
}

pub enum Form {
    /// The states of one or two numbers.
    States(Vec<TableAxis>),
    /// The cases of one or two numbers, which are these fields. A list among them has one element.
    Fields(Vec<TableAxis>, Vec<usize>),
    /// The smallest cases of any other layout.
    Smallest,
}

/// One of the numbers that a table runs through.
pub struct TableAxis {
    pub name: String,
    pub first: u64,
    /// Where the statement's bounds end.
    pub bound: u64,
}

impl Form {
    pub fn axes(&self) -> &[TableAxis] {
        match self {
            Form::States(axes) | Form::Fields(axes, _) => axes,
            Form::Smallest => &[],
        }
    }
}

impl TableAxis {
    fn from(first: u64, name: &str) -> TableAxis {
        TableAxis { name: name.into(), first, bound: u64::MAX }
    }

    /// Within the bounds of a field.
    fn of_field(problem: &Problem, field: usize) -> TableAxis {
        let bound = &problem.bounds.fields[field];
        let whole = |number: i128| u64::try_from(number.max(0)).ok();
        TableAxis {
            name: problem.layout.fields[field].name.clone(),
            first: bound.low.constant().and_then(whole).unwrap_or(0),
            bound: bound.high.constant().and_then(whole).filter(|_| bound.is_stated).unwrap_or(u64::MAX),
        }
    }
}

impl TablePlan {
    /// `pins` give values to fields of a rule file's layout.
    pub fn new(problem: Problem, pins: &Fixed) -> Result<TablePlan, String> {
        let mut plan = TablePlan { pinned: pinned_values(&problem.layout, pins)?, problem, form: Form::Smallest };
        plan.form = match (plan.problem.binding(), plan.problem.rule_game()) {
            (Some(binding), _) => built_in_form(binding.game, &plan.rule(binding))?,
            (_, Some(game)) => plan.rule_file_form(&game.file),
            _ => plan.case_form(),
        };
        Ok(plan)
    }

    /// Whether `--bounds` has a say in which positions the table has.
    pub fn uses_bounds(&self) -> bool {
        match &self.form {
            Form::States(axes) => axes.len() == 2 && self.problem.rule_game().is_some(),
            Form::Fields(..) | Form::Smallest => true,
        }
    }

    pub fn rule(&self, binding: &Binding) -> Rule {
        Rule { table_limit: self.problem.table_limit, ..binding.fixed_rule.clone() }
    }

    /// A case that has the pinned fields, and zeros for the others.
    pub fn blank_case(&self) -> Case {
        Case { values: self.pinned.iter().map(|value| value.clone().unwrap_or(Value::Number(0))).collect() }
    }

    /// The case whose `fields` hold these numbers.
    pub fn case_of(&self, fields: &[usize], numbers: &[i64]) -> Case {
        let mut case = self.blank_case();
        for (&field, &number) in fields.iter().zip(numbers) {
            case.values[field] = match self.problem.layout.fields[field].shape {
                Shape::List(Expression::Field(length)) => {
                    case.values[length] = Value::Number(1);
                    list_of([number])
                }
                _ => Value::Number(number.into()),
            };
        }
        case
    }

    /// The fields that tell one case of the table from another. A list shows its own length.
    pub fn shown_fields(&self) -> Vec<usize> {
        let layout = &self.problem.layout;
        let is_shown =
            |&field: &usize| self.pinned[field].is_none() && !self.is_length(field) && layout.fields[field].name != "_";
        (0..layout.fields.len()).filter(is_shown).collect()
    }

    /// Whether the field only counts the queries, or gives the length of a list or of a word.
    fn is_length(&self, field: usize) -> bool {
        let Problem { layout, bounds, .. } = &self.problem;
        let has_this_length = |word: usize| {
            let bound = &bounds.fields[word];
            layout.fields[word].kind.is_word()
                && bound.low == bound.high
                && bound.low.fields() == [field]
                && !layout.fields[field].kind.is_word()
        };
        // The length of `a[n+m]` shows neither n nor m.
        let is_one_of_several = |list: &Field| matches!(&list.shape, Shape::List(length) | Shape::Rows(_, length) if length.fields().len() > 1 && length.fields().contains(&field));
        let is_count = layout.is_count(field) && !layout.fields.iter().any(is_one_of_several);
        is_count || (0..layout.fields.len()).any(has_this_length)
    }

    /// The fields of the input that a rule file's moves depend on.
    fn open_rule_fields(&self, file: &RuleFile) -> Vec<usize> {
        file.rule_fields().into_iter().filter(|&field| self.pinned.get(field).is_some_and(Option::is_none)).collect()
    }

    /// A table of states is the most telling, unless the file's own `start()` turns a number or two into a state.
    fn rule_file_form(&self, file: &RuleFile) -> Form {
        let by_case = self.case_form();
        let has_numbered_cases = file.has_winner() && matches!(by_case, Form::Fields(..));
        let numbers = state_numbers(file).filter(|_| self.open_rule_fields(file).is_empty());
        match numbers {
            Some(_) if has_own_start(file) && has_numbered_cases => by_case,
            Some([name]) => Form::States(vec![TableAxis::from(0, &name.name)]),
            Some(names) => {
                let by_state = || Form::States(names.iter().map(|local| self.axis_named(&local.name)).collect());
                self.part_form(file).unwrap_or_else(by_state)
            }
            None => self.part_form(file).unwrap_or(by_case),
        }
    }

    /// Where `start()` makes a part of each element of a list, one element tells the value of all.
    fn part_form(&self, file: &RuleFile) -> Option<Form> {
        let program = file.program();
        let makes_parts = program.functions[program.hooks.start?].uses.builtins.contains("parts");
        let is_list = |field: &Field| matches!(field.shape, Shape::List(Expression::Field(_))) && !field.kind.is_word();
        let is_sum = makes_parts && has_own_start(file) && self.open_rule_fields(file).is_empty();
        self.form_of_fields(is_list).filter(|_| is_sum)
    }

    /// Two numbers are often a board that starts at 1, which the bounds say.
    fn axis_named(&self, name: &str) -> TableAxis {
        let field = self.problem.layout.field_named(name).filter(|&field| self.problem.bounds.fields[field].is_stated);
        field.map_or(TableAxis::from(0, name), |field| TableAxis::of_field(&self.problem, field))
    }

    fn case_form(&self) -> Form {
        self.form_of_fields(|field| field.shape == Shape::Single && !field.kind.is_word()).unwrap_or(Form::Smallest)
    }

    /// If one or two fields are shown, and each `is_axis`.
    fn form_of_fields(&self, is_axis: impl Fn(&Field) -> bool) -> Option<Form> {
        let fields = self.shown_fields();
        let fits =
            (1..=2).contains(&fields.len()) && fields.iter().all(|&field| is_axis(&self.problem.layout.fields[field]));
        let axes = fields.iter().map(|&field| TableAxis::of_field(&self.problem, field)).collect();
        fits.then_some(Form::Fields(axes, fields))
    }

    /// A table is of one game, so the input may not change the rule.
    pub fn refuse_open_rule(&self) -> Result<(), String> {
        match (self.problem.binding(), self.problem.rule_game()) {
            (Some(binding), _) => self.refuse_open_settings(binding),
            (_, Some(game)) => self.refuse_open_fields(&game.file),
            _ => Err("a table needs a game: give --game or --rule".into()),
        }
    }

    fn refuse_open_settings(&self, binding: &Binding) -> Result<(), String> {
        let game = binding.game;
        let has_default =
            |name: &str| game.settings.iter().any(|setting| setting.name == name && setting.default.is_some());
        let read = binding.rule_fields().map(|field| self.problem.layout.fields[field].name.as_str());
        let missing = read.filter(|name| !has_default(name)).collect::<Vec<&str>>().join(" and ");
        let form = format!("{} {}", game.name(), rule_names(game).collect::<Vec<&str>>().join(",").to_uppercase());
        match self.problem.entry {
            _ if missing.is_empty() => Ok(()),
            Some(_) => Err(format!("{missing} comes with this problem's input, so name a game and its rule: {form}")),
            None => Err(format!("{} needs its {missing}: {form}", game.name())),
        }
    }

    /// Only where a table of states is what the user expects. A table of cases shows all their fields.
    fn refuse_open_fields(&self, file: &RuleFile) -> Result<(), String> {
        let expects_states =
            state_numbers(file).is_some() && !has_own_start(file) && matches!(self.form, Form::Smallest);
        let open = self.open_rule_fields(file);
        if open.is_empty() || !expects_states {
            return Ok(());
        }
        let fields = &self.problem.layout.fields;
        let mut names = Vec::new();
        let mut examples = Vec::new();
        // A list's value gives its length too.
        let is_length = |field: &usize| open.iter().any(|&list| fields[list].shape.counts().contains(field));
        for &index in open.iter().filter(|field| !is_length(field)) {
            let field = &fields[index];
            let value = match field.shape {
                _ if field.kind.is_word() => {
                    self.problem.bounds.fields[index].choices.first().map_or("abc", String::as_str)
                }
                Shape::Single => "3",
                _ => "1,3,4",
            };
            names.push(field.name.as_str());
            examples.push(format!("--with {}={value}", field.name));
        }
        Err(format!(
            "the rule uses {} from the input, and a table is of one rule; give a value, such as {}",
            names.join(" and "),
            examples.join(" ")
        ))
    }
}

fn built_in_form(game: &Game, rule: &Rule) -> Result<Form, String> {
    let allows = |position: &[u64]| (game.check_position)(rule, position).is_ok();
    if game.shape == GameShape::Pair || game.shape.width() == 2 && game.is_sum {
        // A number starts at 1 if the game takes no 0 there.
        let [a, b] = [[0, 1], [1, 0]].map(|position| u64::from(!allows(&position) && !allows(&[0, 0])));
        Ok(Form::States(vec![TableAxis::from(a, "a"), TableAxis::from(b, "b")]))
    } else if game.kind == Kind::Calculation {
        Err(format!("{} is no game, so it has no table", game.name()))
    } else if game.shape.width() == 1 && allows(&[0]) {
        Ok(Form::States(vec![TableAxis::from(0, "pile")]))
    } else {
        Ok(Form::Smallest)
    }
}

/// The parameters of `moves`, if they are one or two numbers.
fn state_numbers(file: &RuleFile) -> Option<&[lang::tree::Local]> {
    let program = file.program();
    let parameters = program.functions[program.hooks.moves?].parameters();
    (parameters.len() <= 2 && parameters.iter().all(|parameter| parameter.ty == Type::Int)).then_some(parameters)
}

fn has_own_start(file: &RuleFile) -> bool {
    let program = file.program();
    program.hooks.start.is_some_and(|start| !program.functions[start].is_implicit)
}
