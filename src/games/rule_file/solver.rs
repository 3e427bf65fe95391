//! Answers questions about one rule file.

use super::bridge::{Machine, Rules, width_of};
use super::meter::{Meter, Work};
use super::{MOST_STEPS, Method, Play, RuleFile, parts_of, stops};
use crate::games::{Budget, Outcome, Printed, Reason, Stop};
use crate::lang::Value;
use crate::lang::brief;
use crate::lang::run::{Footprint, Halt, Table};
use crate::lang::tree::{FieldId, FunctionId, Hooks, Question};
use crate::sg::search::{self, Limit, Search, Width};
use std::rc::Rc;

/// Holds the fields of a case, and what has been found so far. Each public method is one question.
///
/// Inside, a position is the keys of its states.
pub struct Solver {
    pub(super) file: RuleFile,
    pub(super) hooks: Hooks,
    pub(super) machine: Machine,
    pub(super) width: Width,
    pub method: Method,
    search: Search,
    meter: Rc<Meter>,
    /// Why a field could not be set. The next question gets this error.
    refusal: Option<Stop>,
    /// What `valid()` said, while the fields that it reads stay the same.
    validity: Option<bool>,
}

impl Solver {
    pub(super) fn new(file: &RuleFile, method: Method) -> Solver {
        let machine = Machine::new(file.code(method));
        let width = width_of(machine.key_width());
        let mut solver = Solver {
            file: file.clone(),
            hooks: file.program().hooks,
            machine,
            width,
            method,
            search: Search::new(width),
            meter: Rc::default(),
            refusal: None,
            validity: None,
        };
        solver.report_to(Rc::new(|_| {}));
        solver
    }

    /// `field` is an index into the program's fields. A value equal to the last one changes nothing.
    pub fn set_field(&mut self, field: FieldId, value: &Value) {
        let has_changed = self.machine.set_field(field, value).unwrap_or_else(|halt| {
            self.refusal = Some(halt.into());
            true
        });
        let uses_field = |id: FunctionId| self.file.program().functions[id].uses.fields.contains(&field);
        if has_changed && [self.hooks.moves, self.hooks.wins_at_end].into_iter().flatten().any(uses_field) {
            self.search.clear();
        }
        if has_changed && self.hooks.valid.is_some_and(uses_field) {
            self.validity = None;
        }
    }

    /// `listener` hears of the work so far, about every 65,536 steps.
    pub fn report_to(&mut self, listener: Rc<dyn Fn(Work)>) {
        let meter = Rc::clone(&self.meter);
        self.machine.set_watcher(Box::new(move |steps, results_kept| {
            let work = meter.work(steps, results_kept);
            listener(work);
            meter.allows(work)
        }));
    }

    pub fn work(&self) -> Work {
        self.meter.work(self.machine.work(), self.machine.results_kept())
    }

    pub fn footprint(&self) -> Footprint {
        self.machine.footprint() + self.search.memo().footprint()
    }

    /// Asks within a budget, in place of the limit on steps, and takes from it what that cost.
    pub fn within<T>(
        &mut self,
        budget: &mut Budget,
        question: impl FnOnce(&mut Solver) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        budget.check()?;
        let before = self.work();
        self.meter.budget.set(Some((*budget, before)));
        let answer = question(self);
        self.meter.budget.set(None);
        budget.spend(self.work().since(before).cost());
        // The machine knows only that its watcher stopped it.
        answer.map_err(|stop| budget.check().err().filter(|_| stop.reason == Reason::Time).unwrap_or(stop))
    }

    /// Within a budget that is not spent by it, if there is one.
    pub fn within_any<T>(
        &mut self,
        budget: Option<Budget>,
        question: impl FnOnce(&mut Solver) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        match budget {
            Some(mut budget) => self.within(&mut budget, question),
            None => question(self),
        }
    }

    /// What `valid()` says of the case.
    pub fn is_valid(&mut self) -> Result<bool, Stop> {
        self.begin()?;
        if let (None, Some(valid)) = (self.validity, self.hooks.valid) {
            self.validity = Some(self.truth_of(valid)?);
        }
        Ok(self.validity != Some(false))
    }

    /// The position that the case starts in. [`parts_of`] gives its states.
    pub fn start(&mut self) -> Result<Value, Stop> {
        self.begin()?;
        let start = self.start_position()?;
        self.position(&start)
    }

    /// What becomes of the first player in the case.
    pub fn outcome(&mut self) -> Result<Outcome, Stop> {
        self.begin()?;
        if let Some(first_wins) = self.formula_for_winner() {
            return Ok(Outcome::win_if(self.truth_of(first_wins)?));
        }
        let start = self.start_position()?;
        self.find_outcome(&start)
    }

    /// The SG value of the case.
    pub fn value(&mut self) -> Result<i64, Stop> {
        self.begin()?;
        let start = self.start_position()?;
        self.find_value(&start)
    }

    /// What `answer()` or `fast_answer()` returns for the case.
    pub fn result_of(&mut self, hook: FunctionId) -> Result<Printed, Stop> {
        self.begin()?;
        self.run(hook, &[])?;
        Ok(printed(self.machine.result()?))
    }

    /// What such a hook returns, if one is given. Otherwise the case's outcome.
    pub fn winner_by(&mut self, hook: Option<FunctionId>) -> Result<Printed, Stop> {
        match hook {
            Some(hook) => self.result_of(hook),
            None => self.outcome().map(Printed::Outcome),
        }
    }

    /// What becomes of the player to move in any position. Only the fields that the rule uses need be set.
    pub fn outcome_of(&mut self, position: &Value) -> Result<Outcome, Stop> {
        let position = self.begin_at(position)?;
        self.find_outcome(&position)
    }

    /// The SG value of any position.
    pub fn value_of(&mut self, position: &Value) -> Result<i64, Stop> {
        let position = self.begin_at(position)?;
        self.find_value(&position)
    }

    /// Starts a question.
    pub(super) fn begin(&mut self) -> Result<(), Stop> {
        self.machine.begin(self.meter.budget.get().map_or(MOST_STEPS, |(budget, _)| budget.steps));
        self.refusal.take().map_or(Ok(()), Err)
    }

    pub(super) fn begin_at(&mut self, position: &Value) -> Result<Vec<i64>, Stop> {
        self.begin()?;
        self.hook(self.hooks.moves, "moves()")?;
        Ok(self.machine.keys_of(parts_of(position))?)
    }

    pub(super) fn hook(&self, hook: Option<FunctionId>, name: &str) -> Result<FunctionId, Stop> {
        hook.ok_or_else(|| Stop::fault(format!("this needs {name}, which {} does not define", self.name())))
    }

    fn name(&self) -> &str {
        &self.file.program().source.name
    }

    /// `first_wins`, if that is what says who wins a case.
    pub(super) fn formula_for_winner(&self) -> Option<FunctionId> {
        self.hooks.first_wins.filter(|_| self.method == Method::Formula || !self.file.has_start())
    }

    /// `value`, if that is what gives the values of states.
    pub(super) fn formula_for_value(&self) -> Option<FunctionId> {
        self.hooks.value.filter(|_| self.method == Method::Formula)
    }

    pub(super) fn start_position(&mut self) -> Result<Vec<i64>, Stop> {
        self.hook(self.hooks.moves, "moves()")?;
        self.run(self.hook(self.hooks.start, "start()")?, &[])?;
        Ok(self.machine.result_position()?.to_vec())
    }

    pub(super) fn position(&mut self, keys: &[i64]) -> Result<Value, Stop> {
        Ok(self.machine.position(self.width.states(keys))?)
    }

    pub(super) fn truth_of(&mut self, function: FunctionId) -> Result<bool, Stop> {
        self.run(function, &[])?;
        Ok(self.machine.result_word() != 0)
    }

    /// Runs a function to its end, and answers what it asks on the way.
    fn run(&mut self, function: FunctionId, state: &[i64]) -> Result<(), Stop> {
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

    pub(super) fn find_outcome(&mut self, position: &[i64]) -> Result<Outcome, Stop> {
        let is_one_state = !position.is_empty() && self.width.first(position).len() == position.len();
        if !is_one_state || self.formula_for_value().is_some() {
            Ok(Outcome::win_if(self.find_value(position)? != 0))
        } else if self.file.play == Play::Loopy {
            self.search(position, |search, rules| search.outcome(rules, position))
        } else {
            self.search(position, |search, rules| search.wins(rules, position)).map(Outcome::win_if)
        }
    }

    pub(super) fn find_value(&mut self, position: &[i64]) -> Result<i64, Stop> {
        if self.file.play != Play::Normal {
            let cause = if self.file.play == Play::Loopy { "--draw" } else { "wins_at_end()" };
            return Err(Stop::fault(format!("a game with {cause} has no SG values, only winners")));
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
        ask: impl Fn(&mut Search, &mut Rules) -> Result<T, search::Stop<Halt>>,
    ) -> Result<T, Stop> {
        let moves = self.hook(self.hooks.moves, "moves()")?;
        loop {
            let earlier_states = self.search.states();
            let Solver { machine, search, meter, hooks, .. } = self;
            let states = &meter.states_searched;
            let mut rules = Rules { machine, moves, wins_at_end: hooks.wins_at_end, states, open_lists: 0 };
            let searched = ask(search, &mut rules);
            drop(rules);
            let limit = match searched {
                Ok(result) => return Ok(result),
                Err(search::Stop::Game(halt)) => return Err(stops::in_search(halt)),
                Err(search::Stop::Cycle(state)) => return Err(self.cycle(moves, &state)?),
                Err(search::Stop::Limit(limit)) => limit,
            };
            let was_crowded = limit != Limit::Depth && earlier_states > self.search.states() / 4;
            self.search.clear();
            if !was_crowded {
                return Err(stops::past_limit(limit, &brief(&self.position(state)?)));
            }
        }
    }

    fn cycle(&mut self, moves: FunctionId, state: &[i64]) -> Result<Stop, Stop> {
        let cause = format!(
            "play can return to the state {}. If the game may go on for ever, give the word for that with --draw",
            brief(&self.position(state)?)
        );
        let program = self.file.program();
        Ok(Stop::fault(program.source.error(program.functions[moves].place, cause)))
    }
}

fn printed(value: Value) -> Printed {
    match value {
        Value::Bool(first_wins) => Printed::winner(first_wins),
        Value::Int(number) => Printed::Number(number.into()),
        Value::Str(text) => Printed::Word(text),
        Value::List(items) | Value::Tuple(items) | Value::Parts(items) => {
            Printed::Several(items.into_iter().map(printed).collect())
        }
        Value::None | Value::Set(_) | Value::Dict(_) => unreachable!("the checker refuses such an answer"),
    }
}
