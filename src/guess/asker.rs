//! Asks an oracle what cases print and who wins them: a rule file's search, or a user's brute force.

use super::question::Hook;
use super::search::parallel;
use crate::games::rule_file::{Method, Solver};
use crate::lang::tree::{Function, FunctionId};
use crate::oracle::{Budget, Oracle, Printed, Reason, RuleOracle, Stop};
use crate::problem::case::Case;
use crate::problem::{Problem, RuleGame};
use std::time::Instant;

/// About what it costs to make a case and to hand it over, in steps.
const STEPS_PER_CASE: u64 = 300;

/// How many cases of one size are asked about at a time: of the search, and of a program at the least and the most.
const BATCH: usize = 24;
const BATCHES_OF_A_PROGRAM: (u64, u64) = (8, 100);

/// A batch is shared out among the cores in so many parts, whatever their number. Its steps count as if there were two.
const PARTS_OF_A_BATCH: usize = 8;
const CORES_ASSUMED: u64 = 2;

/// A program gets this many times the steps of a search. Starting it takes as long as a million.
const PROGRAM_FACTOR: u64 = 4;

/// An oracle that fails after so many answers is taken to have met its limit, such as the size of an array or a mask.
/// One that fails sooner is broken.
const ANSWERS_BEFORE_LIMITS: usize = 30;

#[derive(Clone)]
pub struct Solved {
    pub case: Case,
    /// `None` if only the winner was asked for, and the case prints something else.
    pub printed: Option<String>,
    /// `None` for a draw, and where the problem has no winner.
    pub wins: Option<bool>,
}

impl Solved {
    /// For a case whose answer this is.
    pub fn printing(case: &Case, answer: &Printed, problem: &Problem) -> Solved {
        Solved { case: case.clone(), printed: Some(problem.wording.text(answer)), wins: answer.wins() }
    }

    pub fn is_answered_as(&self, other: &Solved) -> bool {
        self.wins == other.wins && self.printed == other.printed
    }

    /// Who wins, or else what it prints.
    pub fn outline(&self) -> Printed {
        let printed = self.printed.clone().unwrap_or_default();
        self.wins.map_or_else(|| printed.parse().map_or(Printed::Word(printed), Printed::Number), Printed::winner)
    }
}

enum Asked<'a> {
    Search(Box<RuleOracle<'a>>, Rule<'a>),
    Program(Box<dyn Oracle + 'a>),
}

/// What is asked of a rule file.
#[derive(Clone, Copy)]
struct Rule<'a> {
    problem: &'a Problem,
    game: &'a RuleGame,
    /// The function that says what a case prints, unless that rests on the formula for its winner.
    answer: Option<FunctionId>,
}

pub struct Asker<'a> {
    problem: &'a Problem,
    oracle: Asked<'a>,
    answered: usize,
    /// The first error that was taken for a limit.
    pub limit_met: Option<String>,
}

impl<'a> Asker<'a> {
    /// It leaves the file's formulas aside.
    pub fn of_search(problem: &'a Problem, game: &'a RuleGame) -> Asker<'a> {
        let is_asked = !Hook::is_first_wins_printed(problem) || !game.file.has_winner();
        let answer = problem.printing_hook(Method::Search).or(game.file.hooks().answer).filter(|_| is_asked);
        let oracle = Box::new(RuleOracle::new(problem, game, Method::Search));
        Asker { problem, oracle: Asked::Search(oracle, Rule { problem, game, answer }), answered: 0, limit_met: None }
    }

    pub fn of_program(problem: &'a Problem, program: Box<dyn Oracle + 'a>) -> Asker<'a> {
        Asker { problem, oracle: Asked::Program(program), answered: 0, limit_met: None }
    }

    /// Only the search can also tell the values of states.
    pub fn is_search(&self) -> bool {
        matches!(self.oracle, Asked::Search(..))
    }

    pub fn batch(&self) -> usize {
        let (fewest, most) = BATCHES_OF_A_PROGRAM;
        if self.is_search() { BATCH } else { self.problem.most_cases().clamp(fewest, most) as usize }
    }

    /// The budget that gives it about as many examples as a search finds with this one.
    pub fn scaled(&self, budget: Budget) -> Budget {
        budget.with_steps(budget.steps * if self.is_search() { 1 } else { PROGRAM_FACTOR })
    }

    /// Asks the search one question about a case. `None` if the answer is out of reach.
    pub fn ask<T>(
        &mut self,
        case: &Case,
        budget: &mut Budget,
        question: impl FnOnce(&mut Solver) -> Result<T, Stop>,
    ) -> Result<Option<T>, String> {
        let Asked::Search(oracle, _) = &mut self.oracle else { return Ok(None) };
        let answer = oracle.ask(case, budget, question);
        budget.spend(STEPS_PER_CASE);
        answer.map(Some).or_else(|stop| self.take_for_a_limit(stop).map(|()| None))
    }

    fn take_for_a_limit(&mut self, Stop { reason, message }: Stop) -> Result<(), String> {
        let is_early = self.answered < ANSWERS_BEFORE_LIMITS;
        let failure = match reason {
            Reason::Time | Reason::Steps | Reason::Size => return Ok(()),
            Reason::Unusable => return Err(message),
            _ if self.is_search() => message,
            _ if is_early => format!("--brute failed on a small case within the bounds: {message}"),
            _ => format!("--brute failed: {message}"),
        };
        if is_early {
            return Err(failure);
        }
        self.limit_met.get_or_insert(failure);
        Ok(())
    }

    /// Solves these valid cases, until one is out of reach. The search keeps what it has found.
    pub fn solve_in_turn(&mut self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solved>, String> {
        let solved = match &mut self.oracle {
            Asked::Search(oracle, rule) => rule.solve(oracle, cases, budget),
            Asked::Program(program) => {
                let mut answers = Vec::new();
                let stop = program.answer_all(cases, budget, &mut answers).err();
                let solved = cases
                    .iter()
                    .zip(answers)
                    .map(|(case, answer)| Solved::printing(case, &answer.printed, self.problem));
                (solved.collect(), stop)
            }
        };
        self.accept(solved)
    }

    /// Solves those of these valid cases that are in reach. It uses all cores, unless one search can serve all cases.
    pub fn solve(&mut self, cases: &[Case], budget: &mut Budget) -> Result<Vec<Solved>, String> {
        let rule = match self.oracle {
            Asked::Search(_, rule) if !rule.shares_its_memo() && !cases.is_empty() => rule,
            _ => return self.solve_in_turn(cases, budget),
        };
        let parts: Vec<&[Case]> = cases.chunks(cases.len().div_ceil(PARTS_OF_A_BATCH)).collect();
        let share = budget.with_steps(budget.steps.saturating_mul(CORES_ASSUMED) / parts.len() as u64);
        let solve_part = |part: &&[Case]| {
            let mut left = share;
            let solved = rule.solve(&mut RuleOracle::new(rule.problem, rule.game, Method::Search), part, &mut left);
            (solved, share.steps - left.steps)
        };
        let mut all = Vec::new();
        for (solved, steps) in parallel::map(&parts, Instant::now() + budget.time_left(), solve_part) {
            budget.spend(steps / CORES_ASSUMED);
            all.extend(self.accept(solved)?);
        }
        Ok(all)
    }

    fn accept(&mut self, (solved, stop): (Vec<Solved>, Option<Stop>)) -> Result<Vec<Solved>, String> {
        self.answered += solved.len();
        stop.map_or(Ok(()), |stop| self.take_for_a_limit(stop))?;
        Ok(solved)
    }
}

impl Rule<'_> {
    /// The first of the cases, and what stopped it at the next.
    fn solve(self, oracle: &mut RuleOracle, cases: &[Case], budget: &mut Budget) -> (Vec<Solved>, Option<Stop>) {
        let mut all = Vec::new();
        let stop = cases.iter().try_for_each(|case| {
            let solved = oracle.ask(case, budget, |solver| self.solved_by(solver, case));
            budget.spend(STEPS_PER_CASE);
            solved.map(|solved| all.push(solved))
        });
        (all, stop.err())
    }

    fn solved_by(self, solver: &mut Solver, case: &Case) -> Result<Solved, Stop> {
        let mut solved = Solved::printing(case, &solver.winner_by(self.answer)?, self.problem);
        if self.answer.is_some() && self.game.file.has_start() {
            solved.wins = solver.winner_by(None)?.wins();
        } else if self.answer.is_none() && !self.problem.prints_outcomes() {
            solved.printed = None;
        }
        Ok(solved)
    }

    /// Whether most of what is found for one case serves the next: its states are few, and the rule reads no field.
    fn shares_its_memo(self) -> bool {
        let program = self.game.file.program();
        let fields = &self.problem.layout.fields;
        let reads_no_field = |function: &Function| function.uses.fields.iter().all(|&field| field >= fields.len());
        let remembered = program
            .functions
            .iter()
            .enumerate()
            .filter(|(id, function)| function.is_cached || program.hooks.moves == Some(*id));
        let has_parts = program.functions.iter().any(|function| function.uses.builtins.contains("parts"));
        let has_lists = fields.iter().any(|field| field.kind.is_word() || !field.shape.is_fixed());
        (has_parts || !has_lists) && remembered.map(|(_, function)| function).any(reads_no_field)
    }
}
