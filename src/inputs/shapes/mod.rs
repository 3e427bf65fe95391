//! Inputs at the limits that random draws would never give, and changes to them: what `time` hunts among.

mod form;

use super::change::{Change, any_index, changed, is_changeable};
use super::gate::Gate;
use super::generate::Inputs;
use super::resize::Axis;
use super::size::{Size, Steering};
use super::write::Writer;
use crate::math::Dice;
use crate::oracle::{Budget, Stop};
use crate::problem::case::Case;
use crate::problem::{Problem, SolveError};
use crate::spelling::counted;
use form::{Form, Stretch};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

/// A specimen keeps no more cases than this, nor many more numbers. Its input has them again and again.
const KEPT_CASES: usize = 10_000;
const KEPT_NUMBERS: u64 = 1_000_000;

/// An input, and what is known of its shape.
#[derive(Clone)]
pub struct Specimen {
    kept: Vec<Vec<Case>>,
    /// How many cases it has at its full size, and at about a million numbers.
    pub cases: u64,
    pub trial_cases: u64,
    /// What it was drawn as.
    size: &'static str,
    steering: Steering,
    /// For each field.
    forms: Vec<Vec<Form>>,
    /// The changes that no form describes.
    small_changes: u64,
}

/// One change to all the cases of a specimen.
#[derive(Clone, Copy)]
pub enum Step {
    Give {
        form: Form,
        field: usize,
        stretch: Stretch,
    },
    /// One number or letter.
    Nudge,
    /// Some lists lose an element, which changes the parity of their length.
    Shorten,
    /// Only one in so many of the cases stays, and the others become copies.
    Thin(usize),
}

pub struct Shaper<'a> {
    inputs: Inputs<'a>,
    gate: Gate<'a>,
    dice: Dice,
}

impl<'a> Shaper<'a> {
    pub fn new(inputs: Inputs<'a>, seed: u64) -> Shaper<'a> {
        Shaper { inputs, gate: Gate::new(inputs.problem, false), dice: Dice::new(seed) }
    }

    /// Random cases of a size that has this name.
    pub fn draw(&mut self, size: &'static str, steering: Steering, budget: Budget) -> Result<Specimen, Stop> {
        let named = Size::named(size).expect("it is one of the sizes");
        let mut generator = self.inputs.generator(Size { steering, ..named }, self.dice.next(), Some(budget.time))?;
        let schema = &self.gate.schema;
        let mut kept = Vec::new();
        let mut numbers = 0;
        let most = KEPT_CASES.min(generator.cases.try_into().unwrap_or(usize::MAX));
        while kept.is_empty() || kept.len() < most && numbers < KEPT_NUMBERS && !budget.is_spent() {
            let queries = generator.next()?;
            numbers += schema.bulk_of(&queries);
            kept.push(queries);
        }
        let room = KEPT_NUMBERS * kept.len() as u64 / numbers.max(1);
        Ok(Specimen {
            cases: generator.cases,
            trial_cases: generator.cases.min(room.max(schema.cases().0).max(1)),
            kept,
            size,
            steering,
            forms: vec![Vec::new(); schema.layout.fields.len()],
            small_changes: 0,
        })
    }

    /// The steps that give a form to every field that it suits.
    fn to_all(&self, form_of: impl Fn(usize) -> Form) -> Vec<Step> {
        let suited = self.gate.schema.all_fields().filter(|&field| form_of(field).suits(&self.gate.schema, field));
        suited.map(|field| Step::Give { form: form_of(field), field, stretch: Stretch::WHOLE }).collect()
    }

    /// The specimen without the traps that it was drawn with, if it can be had.
    pub fn plain(&mut self, specimen: Specimen, budget: Budget) -> Specimen {
        let random = self.changed(&specimen, &self.to_all(|_| Form::Random), budget);
        Specimen { forms: specimen.forms.clone(), ..random.unwrap_or(specimen) }
    }

    /// The steps to each shape: all fields in one form, and one field small or large against the others.
    pub fn shapes(&self) -> Vec<Vec<Step>> {
        let schema = &self.gate.schema;
        let mut shapes: Vec<Vec<Step>> = Form::ALL.iter().map(|&(form, _)| self.to_all(|_| form)).collect();
        let numeric: Vec<usize> = schema.all_fields().filter(|&field| Form::Large.suits(schema, field)).collect();
        // With two fields, one that is large is the other one small.
        let contrasts = [(Form::Small, Form::Large), (Form::Large, Form::Small)];
        for (own, others) in contrasts.into_iter().take(numeric.len().saturating_sub(1)) {
            shapes.extend(
                numeric.iter().map(|&odd_one| self.to_all(|field| if field == odd_one { own } else { others })),
            );
        }
        shapes.retain(|steps| !steps.is_empty());
        shapes
    }

    pub fn any_step(&mut self) -> Step {
        let schema = &self.gate.schema;
        let forms = schema.all_fields().flat_map(|field| Form::ALL.map(|(form, _)| (form, field)));
        let suited: Vec<(Form, usize)> = forms.filter(|&(form, field)| form.suits(schema, field)).collect();
        let other = self.dice.pick(&[Step::Nudge, Step::Nudge, Step::Shorten, Step::Thin(2), Step::Thin(KEPT_CASES)]);
        if suited.is_empty() || self.dice.one_in(3) {
            return other;
        }
        let (form, field) = self.dice.pick(&suited);
        let stretch = if self.dice.one_in(3) { Stretch::any(&mut self.dice) } else { Stretch::WHOLE };
        Step::Give { form, field, stretch }
    }

    /// Cases that are no longer valid are left out. `None` if that leaves none.
    pub fn changed(&mut self, specimen: &Specimen, steps: &[Step], budget: Budget) -> Option<Specimen> {
        let mut changed = specimen.clone();
        for &step in steps {
            changed.note(step);
            if let Step::Thin(parts) = step {
                self.dice.shuffle(&mut changed.kept);
                changed.kept.truncate(changed.kept.len().div_ceil(parts));
            }
        }
        (self.gate.cases, self.gate.budget) = (specimen.cases.max(1), budget);
        let cases = std::mem::take(&mut changed.kept).into_iter().take_while(|_| !budget.is_spent());
        changed.kept = cases.filter_map(|queries| self.changed_case(queries, steps)).collect();
        (!changed.kept.is_empty()).then_some(changed)
    }

    fn changed_case(&mut self, mut queries: Vec<Case>, steps: &[Step]) -> Option<Vec<Case>> {
        let Shaper { gate, dice, .. } = self;
        let schema = &gate.schema;
        for &step in steps {
            match step {
                Step::Give { form, field, stretch } => {
                    let holders = if schema.layout.head().contains(&field) { 1 } else { queries.len() };
                    queries[..holders].iter_mut().for_each(|query| form.give(schema, dice, query, field, stretch));
                }
                Step::Nudge => {
                    let is_open = |&field: &usize| is_changeable(schema, &queries[0], field);
                    let fields =
                        Some(Vec::from_iter(schema.all_fields().filter(is_open))).filter(|all| !all.is_empty())?;
                    queries[0] = changed(schema, dice, &queries[0], &fields, Change::Any);
                }
                Step::Shorten => {
                    let axes = Axis::all(schema, &queries[0], schema.all_fields());
                    let axis = *axes.get(any_index(dice, axes.len()))?;
                    let length = axis.length(&queries[0]).checked_sub(axis.step(schema))?;
                    queries[0] = axis.resized(schema, &queries[0], length, length)?;
                }
                Step::Thin(_) => {}
            }
        }
        gate.with_one_head(queries, 0, |gate, query, scope| gate.admit(query, scope).ok())
    }
}

impl Specimen {
    fn note(&mut self, step: Step) {
        match step {
            Step::Give { form, field, stretch: Stretch::WHOLE } => {
                self.forms[field].retain(|&earlier| form.keeps(earlier));
                self.forms[field].push(form);
            }
            _ => self.small_changes += 1,
        }
    }

    /// The same for two specimens with the same cases.
    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&self.kept, self.cases))
    }

    /// Writes an input of so many cases, and returns how many queries that is.
    pub fn write(&self, problem: &Problem, cases: u64, sink: &mut dyn Write) -> Result<u64, SolveError> {
        let mut writer = Writer::new(&problem.layout, problem.framing(), cases, sink);
        let mut queries = 0;
        for (_, case) in (0..cases).zip(self.kept.iter().cycle()) {
            writer.case(case)?;
            queries += case.len() as u64;
        }
        writer.finish()?;
        Ok(queries)
    }

    /// `largest-case; a small and ascending; b large; then 2 small changes`
    pub fn shape(&self, problem: &Problem) -> String {
        let mut parts = vec![self.size.to_string()];
        if let Steering::All { wins } = self.steering {
            parts.push(format!("steered to {}", if wins { "wins" } else { "losses" }));
        }
        for (field, forms) in problem.layout.fields.iter().zip(&self.forms).filter(|(_, forms)| !forms.is_empty()) {
            let names: Vec<&str> = forms.iter().map(|form| form.name()).collect();
            parts.push(format!("{} {}", field.name, names.join(" and ")));
        }
        parts.extend((self.small_changes > 0).then(|| format!("then {}", counted(self.small_changes, "small change"))));
        parts.join("; ")
    }
}
