//! How large a generated input is, within the problem's bounds.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// The most cases.
    pub cases: u64,
    /// The longest list or word.
    pub count: u64,
    /// The largest number, without its sign.
    pub number: u64,
    /// Roughly the most numbers in the input. Only the number of cases gives way to it.
    pub budget: u64,
    pub aim: Aim,
    pub steering: Steering,
}

/// What is pushed to its limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Nothing,
    /// The cases, and then the lists as far as the bounds on sums let them.
    Cases,
    /// The lists, and then the cases.
    Lists,
    /// As `Lists`, starting with a trap.
    Traps,
    Numbers,
    /// The lists and the single numbers. The elements of the lists are any.
    Singles,
}

/// Which outcomes the cases are steered to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    Off,
    /// Each case wins or loses, by the toss of a coin.
    Even,
    /// The same, but the first case is a win or a loss, as this says.
    FirstCase {
        wins: bool,
    },
    /// Every case is.
    All {
        wins: bool,
    },
}

/// The numbers in `largest-case` and `largest-numbers`.
pub const LARGE_BUDGET: u64 = 4_000_000;

impl Size {
    pub const fn within(cases: u64, count: u64, number: u64) -> Size {
        Size { cases, count, number, budget: u64::MAX, aim: Aim::Nothing, steering: Steering::Even }
    }

    /// Plain random cases, whoever wins them.
    pub const fn unsteered(self) -> Size {
        Size { steering: Steering::Off, ..self }
    }

    /// The same size, with fewer cases if they would hold more numbers than this.
    pub fn cut_to(self, budget: u64) -> Size {
        Size { budget: self.budget.min(budget), ..self }
    }

    pub fn named(name: &str) -> Option<Size> {
        Size::NAMES.iter().find(|named| named.0 == name).map(|named| named.1)
    }

    const ANY: Size = Size::within(u64::MAX, u64::MAX, u64::MAX);
    pub const MIXED: Size = Size::within(100, 10, u64::MAX);

    /// The sizes that `time` starts with.
    pub const WORST: [(&str, Size); 3] = [
        ("most-cases", Size { aim: Aim::Cases, ..Size::ANY }),
        ("largest-case", Size { aim: Aim::Traps, budget: LARGE_BUDGET, ..Size::ANY }),
        ("largest-numbers", Size { aim: Aim::Numbers, budget: LARGE_BUDGET, count: 1000, ..Size::ANY }),
    ];

    pub const NAMES: [(&str, Size); 7] = [
        ("tiny", Size::within(10, 3, 9)),
        ("small", Size::within(10, 6, 30)),
        ("mixed", Size::MIXED),
        ("max", Size { aim: Aim::Lists, ..Size::ANY }),
        Size::WORST[0],
        Size::WORST[1],
        Size::WORST[2],
    ];
}
