//! Answers questions about one rule file.

use super::bridge::{Machine, Rules, width_of};
use super::{Error, Method, Outcome, Printed, Progress, RuleFile, WORK, parts_of};
use crate::lang::Value;
use crate::lang::brief;
use crate::lang::run::Halt;
use crate::lang::tree::{FieldId, FunctionId, Hooks, Question};
use crate::sg::search::{Limit, Search, Stop, Width};
use std::cell::Cell;
use std::rc::Rc;

/// Holds the fields of a case, and what has been found so far. Each public method is one question, with a budget.
///
/// Inside, a position is the keys of its states.
pub struct Solver {
    pub(super) file: RuleFile,
    pub(super) hooks: Hooks,
    pub(super) machine: Machine,
    pub(super) width: Width,
    pub(super) method: Method,
    search: Search,
    budget: u64,
    /// The states searched since the rule last changed. The watcher reads it.
    states: Rc<Cell<u64>>,
    /// Why a field could not be set. The next question gets this error.
    refusal: Option<Error>,
}

impl Solver {
    pub(super) fn new(file: &RuleFile, method: Method) -> Solver {
        let machine = Machine::new(file.code(method));
        let width = width_of(machine.key_width());
        Solver {
            file: file.clone(),
            hooks: file.program().hooks,
            machine,
            width,
            method,
            search: Search::new(width),
            budget: WORK,
            states: Rc::default(),
            refusal: None,
        }
    }

    /// `field` is an index into the program's fields. A value equal to the last one changes nothing.
    pub fn set_field(&mut self, field: FieldId, value: &Value) {
        let has_changed = self.machine.set_field(field, value).unwrap_or_else(|halt| {
            self.refusal = Some(halt.into());
            true
        });
        let uses_field = |id: FunctionId| self.file.program().functions[id].uses.fields.contains(&field);
        if has_changed && [self.hooks.moves, self.hooks.wins_at_end].into_iter().flatten().any(uses_field) {
            self.forget_states();
        }
    }

    fn forget_states(&mut self) {
        self.search.clear();
        self.states.set(0);
    }

    /// The steps that each later question may take.
    pub fn set_budget(&mut self, steps: u64) {
        self.budget = steps;
    }

    /// The watcher is called about every 65,536 steps, and stops the question by returning false.
    pub fn set_watcher(&mut self, mut watcher: Box<dyn FnMut(Progress) -> bool>) {
        let states = Rc::clone(&self.states);
        self.machine.set_watcher(Box::new(move |work| watcher(Progress { work, states: states.get() })));
    }

    pub fn progress(&self) -> Progress {
        Progress { work: self.machine.work(), states: self.states.get() }
    }

    /// What `valid()` says of the case.
    pub fn is_valid(&mut self) -> Result<bool, Error> {
        self.begin()?;
        self.hooks.valid.map_or(Ok(true), |valid| self.truth_of(valid))
    }

    /// The position that the case starts in. [`parts_of`] gives its states.
    pub fn start(&mut self) -> Result<Value, Error> {
        self.begin()?;
        let start = self.start_position()?;
        self.position(&start)
    }

    /// What becomes of the first player in the case.
    pub fn outcome(&mut self) -> Result<Outcome, Error> {
        self.begin()?;
        if let Some(first_wins) = self.formula_for_winner() {
            return Ok(win_or_loss(self.truth_of(first_wins)?));
        }
        let start = self.start_position()?;
        self.find_outcome(&start)
    }

    /// The SG value of the case.
    pub fn value(&mut self) -> Result<i64, Error> {
        self.begin()?;
        let start = self.start_position()?;
        self.find_value(&start)
    }

    /// What `answer()` returns for the case.
    pub fn answer(&mut self) -> Result<Printed, Error> {
        self.begin()?;
        self.run(self.hook(self.hooks.answer, "answer()")?, &[])?;
        let text = |value: Value| if let Value::Str(text) = value { text } else { value.to_string() };
        Ok(match self.machine.result()? {
            Value::Bool(wins) => Printed::Verdict(wins),
            Value::List(items) | Value::Tuple(items) => {
                Printed::Text(items.into_iter().map(text).collect::<Vec<_>>().join(" "))
            }
            value => Printed::Text(text(value)),
        })
    }

    /// What becomes of the player to move in any position. Only the fields that the rule uses need be set.
    pub fn outcome_of(&mut self, position: &Value) -> Result<Outcome, Error> {
        let position = self.begin_at(position)?;
        self.find_outcome(&position)
    }

    /// The SG value of any position.
    pub fn value_of(&mut self, position: &Value) -> Result<i64, Error> {
        let position = self.begin_at(position)?;
        self.find_value(&position)
    }

    /// Starts a question.
    pub(super) fn begin(&mut self) -> Result<(), Error> {
        self.machine.begin(self.budget);
        self.refusal.take().map_or(Ok(()), Err)
    }

    pub(super) fn begin_at(&mut self, position: &Value) -> Result<Vec<i64>, Error> {
        self.begin()?;
        self.hook(self.hooks.moves, "moves()")?;
        Ok(self.machine.keys_of(parts_of(position))?)
    }

    pub(super) fn hook(&self, hook: Option<FunctionId>, name: &str) -> Result<FunctionId, Error> {
        hook.ok_or_else(|| Error::Failed(format!("this needs {name}, which {} does not define", self.name())))
    }

    fn name(&self) -> &str {
        &self.file.program().source.name
    }

    /// `first_wins`, if that is what says who wins a case.
    pub(super) fn formula_for_winner(&self) -> Option<FunctionId> {
        let can_search = self.hooks.moves.is_some() && self.hooks.start.is_some();
        self.hooks.first_wins.filter(|_| self.method == Method::Formula || !can_search)
    }

    /// `value`, if that is what gives the values of states.
    pub(super) fn formula_for_value(&self) -> Option<FunctionId> {
        self.hooks.value.filter(|_| self.method == Method::Formula)
    }

    pub(super) fn start_position(&mut self) -> Result<Vec<i64>, Error> {
        self.hook(self.hooks.moves, "moves()")?;
        self.run(self.hook(self.hooks.start, "start()")?, &[])?;
        Ok(self.machine.result_position()?.to_vec())
    }

    pub(super) fn position(&mut self, keys: &[i64]) -> Result<Value, Error> {
        Ok(self.machine.position(self.width.states(keys))?)
    }

    pub(super) fn truth_of(&mut self, function: FunctionId) -> Result<bool, Error> {
        self.run(function, &[])?;
        Ok(self.machine.result_word() != 0)
    }

    /// Runs a function to its end, and answers what it asks on the way.
    fn run(&mut self, function: FunctionId, state: &[i64]) -> Result<(), Error> {
        let mut position = Vec::new();
        let mut waiting = self.machine.call(function, state)?;
        while let Some(asked) = waiting {
            position.clear();
            position.extend_from_slice(self.machine.asked_position());
            let answer = match asked.question {
                Question::Wins => i64::from(self.find_outcome(&position)? == Outcome::Win),
                Question::Draws => i64::from(self.find_outcome(&position)? == Outcome::Draw),
                Question::Sg => self.find_value(&position)?,
            };
            waiting = self.machine.reply(function, asked, answer)?;
        }
        Ok(())
    }

    pub(super) fn find_outcome(&mut self, position: &[i64]) -> Result<Outcome, Error> {
        let is_one_state = !position.is_empty() && self.width.first(position).len() == position.len();
        if !is_one_state || self.formula_for_value().is_some() {
            Ok(win_or_loss(self.find_value(position)? != 0))
        } else if self.file.allows_draws() {
            self.search(position, |search, rules| search.outcome(rules, position))
        } else {
            self.search(position, |search, rules| search.wins(rules, position)).map(win_or_loss)
        }
    }

    pub(super) fn find_value(&mut self, position: &[i64]) -> Result<i64, Error> {
        if !self.file.has_values() {
            let cause = if self.file.allows_draws() { "--draw" } else { "wins_at_end()" };
            return Err(Error::Failed(format!("a game with {cause} has no SG values, only winners")));
        }
        let mut sum = 0;
        for state in self.width.states(position) {
            sum ^= match self.formula_for_value() {
                Some(value) => self.run(value, state).map(|()| self.machine.result_word())?,
                None => self.search(state, |search, rules| search.value(rules, state))?.into(),
            };
        }
        Ok(sum)
    }

    /// Asks the search about a state. If earlier searches have filled the memo, it gets a second try with an empty one.
    fn search<T>(
        &mut self,
        state: &[i64],
        ask: impl Fn(&mut Search, &mut Rules) -> Result<T, Stop<Halt>>,
    ) -> Result<T, Error> {
        let moves = self.hook(self.hooks.moves, "moves()")?;
        loop {
            let earlier_states = self.search.states();
            let Solver { machine, search, states, hooks, .. } = self;
            let stop =
                match ask(search, &mut Rules { machine, moves, wins_at_end: hooks.wins_at_end, states, open_lists: 0 })
                {
                    Ok(result) => return Ok(result),
                    Err(stop) => stop,
                };
            let limit = match stop {
                Stop::Game(halt) => return Err(Error::in_search(halt)),
                Stop::Cycle(state) => return Err(self.cycle(moves, &state)?),
                Stop::Limit(limit) => limit,
            };
            let was_crowded = limit != Limit::Depth && earlier_states > self.search.states() / 4;
            self.forget_states();
            if !was_crowded {
                return Err(Error::past_limit(limit, &brief(&self.position(state)?)));
            }
        }
    }

    fn cycle(&mut self, moves: FunctionId, state: &[i64]) -> Result<Error, Error> {
        let cause = format!(
            "play can return to the state {}. If the game may go on for ever, give the word for that with --draw",
            brief(&self.position(state)?)
        );
        let program = self.file.program();
        Ok(Error::Failed(program.source.error(program.functions[moves].place, cause).into()))
    }
}

fn win_or_loss(wins: bool) -> Outcome {
    if wins { Outcome::Win } else { Outcome::Loss }
}
