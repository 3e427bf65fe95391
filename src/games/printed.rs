//! What a case prints, before it is put into the problem's words.

pub use crate::sg::search::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    /// For the first player.
    Outcome(Outcome),
    Number(i128),
    /// Any text. It has no line end of its own.
    Word(String),
    /// With spaces between them.
    Several(Vec<Printed>),
}

impl Printed {
    pub fn winner(first_wins: bool) -> Printed {
        Printed::Outcome(Outcome::win_if(first_wins))
    }

    /// Whether the first player wins, if it is a win or a loss.
    pub fn wins(&self) -> Option<bool> {
        match self {
            Printed::Outcome(Outcome::Win) => Some(true),
            Printed::Outcome(Outcome::Loss) => Some(false),
            _ => None,
        }
    }
}
