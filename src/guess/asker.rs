//! Asks an oracle who wins: a rule file's search, or a user's brute force.

use super::question::Hook;
use crate::games::rule_file::{Method, Solver};
use crate::oracle::{Budget, Oracle, Outcome, Printed, Reason, RuleOracle, Stop};
use crate::problem::case::Case;
use crate::problem::{Problem, RuleGame};

/// About what it costs to make a case and to hand it over, in steps.
const STEPS_PER_CASE: u64 = 300;

/// How many cases of one size are asked about at a time: of the search, and of a program at the least and the most.
const BATCH: usize = 24;
const BATCHES_OF_A_PROGRAM: (u64, u64) = (8, 100);

/// A program gets this many times the steps of a search. Starting it takes as long as a million.
const PROGRAM_FACTOR: u64 = 4;

/// An oracle that fails after so many answers is taken to have met its limit, such as the size of an array or a mask.
/// One that fails sooner is broken.
const ANSWERS_BEFORE_LIMITS: usize = 30;

pub struct Solved {
    pub case: Case,
    pub wins: bool,
}

enum Asked<'a> {
    Search(Box<RuleOracle<'a>>, &'a RuleGame),
    Program(Box<dyn Oracle + 'a>),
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
        let oracle = Asked::Search(Box::new(RuleOracle::new(problem, game, Method::Search)), game);
        Asker { problem, oracle, answered: 0, limit_met: None }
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

    /// Who wins the first of these valid cases. The others were out of reach.
    pub fn winners(&mut self, cases: &[Case], budget: &mut Budget) -> Result<Vec<bool>, String> {
        let mut printed = Vec::new();
        match &mut self.oracle {
            Asked::Program(program) => {
                let mut answers = Vec::new();
                let stop = program.answer_all(cases, budget, &mut answers).err();
                self.answered += answers.len();
                stop.map_or(Ok(()), |stop| self.take_for_a_limit(stop))?;
                printed.extend(answers.into_iter().map(|answer| answer.printed));
            }
            Asked::Search(_, game) => {
                let is_printed = Hook::for_winner(self.problem) == Hook::FastAnswer || !game.file.has_winner();
                let hook =
                    self.problem.printing_hook(Method::Search).or(game.file.hooks().answer).filter(|_| is_printed);
                for case in cases {
                    let Some(answer) = self.ask(case, budget, |solver| solver.winner_by(hook))? else { break };
                    printed.push(answer);
                    self.answered += 1;
                }
            }
        }
        printed.iter().map(|printed| printed.wins().ok_or_else(|| self.no_winner(printed))).collect()
    }

    fn no_winner(&self, printed: &Printed) -> String {
        let wording = &self.problem.wording;
        match printed {
            Printed::Outcome(Outcome::Draw) => {
                "some cases are draws, which neither value() nor first_wins() can say".into()
            }
            _ if self.is_search() => "guess looks for who wins, and this answer() returns no bool".into(),
            _ => format!(
                "--brute must print {:?} or {:?} for each case, but it printed {:?}; --win and --lose give the words",
                wording.win,
                wording.lose,
                wording.text(printed)
            ),
        }
    }
}
