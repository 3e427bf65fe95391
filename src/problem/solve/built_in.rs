//! Answers cases by a built-in game.

use super::plain::{self, PlainCases};
use super::report::Report;
use crate::games::{Rule, Shape, Solver, Span, Stride, Tally};
use crate::problem::answer::Question;
use crate::problem::binding::Binding;
use crate::problem::case::Case;
use crate::problem::layout::Layout;
use crate::problem::read::{Listener, Piece, Reader, Step};
use crate::problem::{Ask, Framing, Method, Position};
use crate::scan::Tokens;

pub struct BuiltIn<'a> {
    report: &'a Report<'a>,
    layout: Layout,
    binding: Binding,
    ask: Ask,
    /// The formula's solver, the table's, or both in that order.
    solvers: Vec<Box<dyn Solver>>,
    rule: Rule,
    position: Position,
    /// The last answer of each solver.
    texts: Vec<String>,
    /// Set if cases can go through the batch loop.
    stride: Option<Stride>,
    /// Whether a long position can be answered as it goes by, and not stored.
    streams: bool,
}

impl<'a> BuiltIn<'a> {
    pub fn new(report: &'a Report<'a>, layout: Layout, binding: Binding) -> Result<BuiltIn<'a>, String> {
        let problem = report.problem;
        let game = binding.game;
        let ask = problem.ask.of(game)?;
        let mut solvers = vec![problem.method.solver_for(game)];
        if problem.method == Method::Both {
            solvers.insert(0, Method::Auto.solver_for(game));
        }
        let rule = Rule { table_limit: problem.table_limit, ..binding.fixed_rule.clone() };
        if !binding.reads_rule() {
            solvers.iter_mut().try_for_each(|solver| solver.set_rule(&rule))?;
        }
        let is_plain = problem.method == Method::Auto && !problem.explain;
        let zeros_end = problem.binding().is_some() && problem.framing == Some(Framing::Zeros);
        let stride = binding.stride(&layout, zeros_end).filter(|_| is_plain && matches!(ask, Ask::Winner));
        let ends_in_position = binding.position == [layout.fields.len() - 1];
        let streams =
            is_plain && ends_in_position && matches!(ask, Ask::Winner | Ask::Value) && solvers[0].streaming().is_some();
        let texts = vec![String::new(); solvers.len()];
        let position = Position::default();
        Ok(BuiltIn { report, layout, binding, ask, solvers, rule, position, texts, stride, streams })
    }

    /// Set if its cases are plain.
    pub fn stride(&self) -> Option<Stride> {
        self.stride
    }

    /// Who wins the plain case of these numbers.
    pub fn winner(&mut self, numbers: &[u64]) -> Option<bool> {
        self.solvers[0].winner(self.stride.as_ref()?, &mut self.rule, numbers).map(|(wins, _)| wins)
    }

    /// Answers plain cases that lie apart. Returns the first that it cannot.
    pub fn winners_of(&mut self, numbers: &[u64], cases: &[Span], winners: &mut [bool]) -> Option<Span> {
        match &self.stride {
            Some(stride) => self.solvers[0].winners_of(stride, &mut self.rule, numbers, cases, winners),
            None => cases.first().copied(),
        }
    }

    /// Gets ready to tally the list of a plain case, which follows these numbers. `None` if it cannot.
    pub fn begin_stream(&mut self, head: &[u64]) -> Option<()> {
        self.position.clear();
        if self.stride?.read_settings(head, &mut self.rule) {
            self.solvers[0].set_rule(&self.rule).ok()?;
        }
        self.streams.then_some(())
    }

    /// Whether the player to move wins, now that all of the position has gone by.
    pub fn end_stream(&mut self, tally: &mut Tally) -> Result<bool, String> {
        self.tally_waiting(tally)?;
        Ok(self.solvers[0].streaming().is_some_and(|solver| solver.verdict(tally)))
    }

    /// Gives the solvers the rule, if it is among the fields that have just been read.
    fn set_rule(&mut self, case: &mut Case, fields: std::ops::Range<usize>) -> Result<(), String> {
        if !self.binding.reads_rule_in(fields) {
            return Ok(());
        }
        self.binding.take_rule(case, &mut self.rule);
        self.solvers.iter_mut().try_for_each(|solver| solver.set_rule(&self.rule))
    }

    fn work_out_answers(&mut self, case: &mut Case) -> Result<(), String> {
        let game = self.binding.game;
        self.binding.take_position(case, &mut self.position);
        let piles = self.position.numbers.len();
        if game.shape == Shape::Pile && piles != 1 {
            return Err(format!("{} is played on one pile, not on {piles}", game.name()));
        }
        if self.report.problem.method != Method::Auto && !self.position.huge.is_empty() {
            return Err("a pile of 2^64 or more is out of reach of a table".into());
        }
        self.set_rule(case, self.layout.query())?;
        let wording = &self.report.problem.wording;
        let ask = self.ask;
        for solver in 0..self.solvers.len() {
            let printed = self.put_to(solver).answer(ask, wording)?;
            self.texts[solver].clear();
            wording.write(&printed, &mut self.texts[solver]);
        }
        Ok(())
    }

    /// The position, put to one of the solvers.
    fn put_to(&mut self, solver: usize) -> Question<'_> {
        let solver = &mut *self.solvers[solver];
        Question { game: self.binding.game, rule: &self.rule, solver, position: &mut self.position, steps: u64::MAX }
    }

    /// Adds a piece of a long position to the tally. The solver takes an even count of numbers at a time, so an odd one
    /// waits in `self.position`, as does a huge pile for its stand-in.
    pub fn tally(&mut self, tally: &mut Tally, piece: Piece) -> Result<(), String> {
        let mut numbers = match piece {
            Piece::Numbers(numbers) => numbers,
            Piece::Text(digits) => {
                self.position.huge.push((self.position.numbers.len(), digits));
                self.position.numbers.push(u64::MAX);
                &[]
            }
        };
        if let (1, [first, rest @ ..]) = (self.position.numbers.len(), numbers) {
            self.position.numbers.push(*first);
            numbers = rest;
        }
        if self.position.numbers.len() == 2 {
            self.tally_waiting(tally)?;
        }
        let (even, odd) = numbers.split_at(numbers.len() & !1);
        self.position.numbers.extend(odd);
        self.solvers[0].streaming().map_or(Ok(()), |solver| solver.add(tally, even))
    }

    fn tally_waiting(&mut self, tally: &mut Tally) -> Result<(), String> {
        self.position.stand_in(&mut *self.solvers[0])?;
        self.solvers[0].streaming().map_or(Ok(()), |solver| solver.add(tally, &self.position.numbers))?;
        self.position.clear();
        Ok(())
    }
}

impl Listener for BuiltIn<'_> {
    fn head(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.set_rule(case, self.layout.head()).map_err(|reason| reader.refuse_case(reason))
    }

    fn question(&mut self, reader: &mut Reader, case: &mut Case) -> Step<()> {
        self.work_out_answers(case).map_err(|reason| reader.refuse_case(reason))?;
        self.report.answers(reader, &self.texts)?;
        if self.report.problem.explain {
            for line in self.put_to(0).explain().map_err(|reason| reader.refuse_case(reason))? {
                reader.output.remark(&line);
            }
        }
        Ok(())
    }

    fn batch(&mut self, reader: &mut Reader, most: u64) -> Step<u64> {
        if self.stride.is_some() { plain::answer(self, reader, most) } else { Ok(0) }
    }

    fn stream(&mut self, reader: &mut Reader, layout: &Layout, case: &mut Case) -> Step<bool> {
        if !self.streams {
            return Ok(false);
        }
        self.set_rule(case, layout.query()).map_err(|reason| reader.refuse_case(reason))?;
        let mut tally = Tally::default();
        self.position.clear();
        reader.list(layout, case, self.binding.position[0], |piece| self.tally(&mut tally, piece))?;
        let wins = self.end_stream(&mut tally).map_err(|reason| reader.refuse_case(reason))?;
        let text = match self.ask {
            Ask::Winner => self.report.problem.wording.word(wins).into(),
            _ => tally.xor.to_string(),
        };
        self.report.answers(reader, &[text]).map(|()| true)
    }
}

impl<'a> PlainCases<'a> for BuiltIn<'a> {
    type Prepared = ();

    fn winners(&mut self, tokens: Tokens, _: Option<&()>, winners: &mut [bool]) -> (usize, usize) {
        let Some(stride) = &self.stride else { return (0, 0) };
        self.solvers[0].winners(stride, &mut self.rule, tokens.run(), winners)
    }

    fn begin(&mut self, _: Tokens) -> Option<usize> {
        Some(0)
    }

    fn game(&mut self) -> &mut BuiltIn<'a> {
        self
    }
}
