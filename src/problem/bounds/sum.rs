//! A bound on what all the cases of an input add up to: `sum(n*m)=1e6`, or `total=2e5`.

use crate::problem::expression::Expression;
use crate::problem::layout::Layout;
use std::ops::Range;

#[derive(Clone)]
pub struct Sum {
    pub term: Term,
    pub most: u64,
}

/// What a case adds.
#[derive(Clone, PartialEq, Eq)]
pub enum Term {
    /// For `total`: its [`Layout::elements`], or the size of a built-in game's position.
    Elements,
    /// This value; for each query if it names a query's field, and for each element if it names a list.
    Value(Expression),
}

impl Sum {
    /// `None` for `total`.
    pub fn expression(&self) -> Option<&Expression> {
        if let Term::Value(expression) = &self.term { Some(expression) } else { None }
    }

    /// Whether these fields, the head of a case or its query, add to it.
    pub fn counts_in(&self, fields: &Range<usize>) -> bool {
        self.expression().and_then(|term| term.fields().into_iter().max()).is_none_or(|last| fields.contains(&last))
    }

    /// Whether all that it allows is sure to be allowed by `wider` too.
    pub fn is_within(&self, wider: &Sum) -> bool {
        self.term == wider.term && self.most <= wider.most
    }

    /// As `--bounds` takes it.
    pub fn text(&self, layout: &Layout) -> String {
        let name = self.expression().map_or("total".into(), |term| format!("sum({})", layout.show(term)));
        format!("{name}={}", self.most)
    }
}
