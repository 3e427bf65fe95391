//! Ascending numbers that grow geometrically, such as 3, 6, 18, 36, ... or the Fibonacci numbers.

/// A series must predict this many members, beyond those that its rule was fitted to.
pub const PREDICTED: usize = 2;
/// The most members that [`Series::simplest`] lists before the rule takes over.
const LONGEST_START: usize = 5;

/// How a member follows from the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Growth {
    /// `a(k) = factor · a(k - lag) + offset`
    Affine { factor: i128, offset: i128 },
    /// `a(k) = a(k - 1) + a(k - lag)`
    Additive,
}

/// Which growth to fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Affine, with offset 0.
    Product,
    Affine,
    Additive,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    /// The members that the rule does not give: at least `lag` of them.
    pub start: Vec<i128>,
    pub lag: usize,
    pub growth: Growth,
}

impl Series {
    /// The series with the shortest start whose members below `end` are just these.
    pub fn simplest(members: &[i64], end: i64) -> Option<Series> {
        // A factor and an offset use up two members.
        let longest_start = LONGEST_START.min(members.len().saturating_sub(2 + PREDICTED));
        let mut shapes = (1..=longest_start).flat_map(|listed| (1..=listed).map(move |lag| (listed, lag)));
        shapes.find_map(|(listed, lag)| {
            [Family::Affine, Family::Additive].into_iter().find_map(|form| Series::fit(members, end, listed, lag, form))
        })
    }

    /// The series of this shape whose members below `end` are just these. There must be `listed + 2` or more.
    pub fn fit<N: Copy + Into<i128>>(members: &[N], end: N, listed: usize, lag: usize, form: Family) -> Option<Series> {
        let member = |index: usize| -> i128 { members[index].into() };
        let earlier = member(listed - lag);
        let growth = match form {
            Family::Product => Growth::Affine { factor: member(listed).checked_div(earlier)?, offset: 0 },
            Family::Affine => {
                let factor = (member(listed + 1) - member(listed)) / (member(listed - lag + 1) - earlier);
                Growth::Affine { factor, offset: member(listed).saturating_sub(factor.saturating_mul(earlier)) }
            }
            Family::Additive => Growth::Additive,
        };
        let is_geometric = if let Growth::Affine { factor, .. } = growth { factor > 1 } else { earlier > 0 };
        let series = Series { start: (0..listed).map(member).collect(), lag, growth };
        (is_geometric && series.below(end.into()).eq((0..members.len()).map(member))).then_some(series)
    }

    /// Its members that are less than `end`.
    pub fn below(&self, end: i128) -> impl Iterator<Item = i128> {
        let mut members = self.start.clone();
        let member = move |index: usize| {
            if index == members.len() {
                let earlier = members[index - self.lag];
                members.push(match self.growth {
                    Growth::Affine { factor, offset } => earlier.saturating_mul(factor).saturating_add(offset),
                    Growth::Additive => earlier.saturating_add(members[index - 1]),
                });
            }
            members[index]
        };
        (0..).map(member).take_while(move |&member| member < end)
    }
}

pub fn gaps(terms: &[u64]) -> Vec<u64> {
    terms.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
