//! A short period that is proved here, so that a submission needs only its values.

use crate::export::tree::{Expr, Operator, Statement, Type, Variable};
use crate::games::{Game, List, Rule};

/// The piles that are tabulated in search of a proof.
const SEARCHED_PILES: u64 = 4096;
/// The most values that a submission lists.
const MOST_VALUES: u64 = 1000;

pub struct PeriodTable {
    /// Of the piles up to the end of the first period.
    values: Vec<u128>,
    preperiod: u64,
    pub period: u64,
    /// Completes "proved by".
    reason: &'static str,
}

impl PeriodTable {
    /// For a game whose set or code is all its rule.
    pub fn proved(game: &Game, rule: &Rule) -> Option<PeriodTable> {
        if !matches!(game.list, Some(List::Set | List::Code)) || rule.list.is_empty() && rule.code.is_empty() {
            return None;
        }
        let mut solver = (game.solver)();
        solver.set_rule(&Rule { table_limit: Some(SEARCHED_PILES), ..rule.clone() }).ok()?;
        solver.value(&[SEARCHED_PILES]).ok()?;
        let proof = solver.proof().filter(|proof| proof.saltus == 0)?;
        let length = Some(proof.period.preperiod + proof.period.period).filter(|&length| length <= MOST_VALUES)?;
        let values = (0..length).map(|pile| solver.value(&[pile]).ok()).collect::<Option<_>>()?;
        Some(PeriodTable { values, preperiod: proof.period.preperiod, period: proof.period.period, reason: proof.by })
    }

    fn variable() -> Variable {
        Variable::local("values", Type::Table)
    }

    pub fn definition(&self) -> Vec<Statement> {
        let PeriodTable { preperiod, period, reason, .. } = self;
        let last = self.values.len() - 1;
        let start = if *preperiod == 0 { "They".into() } else { format!("From pile {preperiod} on they") };
        let comment = format!(
            "The SG values of piles 0 to {last}. {start} have the period {period}, which is proved by {reason}."
        );
        let values = self.values.iter().map(|&value| Expr::Number(value as i128)).collect();
        vec![Statement::Comment(comment), PeriodTable::variable().define(Expr::Listed(values))]
    }

    pub fn value(&self, pile: Expr) -> Expr {
        let remainder = |number: Expr| number.with(Operator::Remainder, Expr::number(self.period));
        let start = Expr::number(self.preperiod);
        let place = match (self.preperiod, self.period) {
            (0, _) => remainder(pile),
            (_, 1) => pile.clone().with(Operator::Less, start.clone()).choose(pile, start),
            _ => {
                let past = remainder(pile.clone().with(Operator::Subtract, start.clone()));
                pile.clone().with(Operator::Less, start.clone()).choose(pile, start.with(Operator::Add, past))
            }
        };
        PeriodTable::variable().get().at(place)
    }
}
