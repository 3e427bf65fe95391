//! What a person would look for in a grid: one term that decides, residues, a cone, periods along rows and diagonals.

use std::fmt;

use super::losing_pairs::{GOLDEN_RATIO, LosingPairs};
use super::{Grid, Square, first};
use crate::pattern::cycle::Cycle;
use crate::pattern::dependence::{constant_offset, value_by_key};
use crate::pattern::text::{FIRST_FEW, opening, sum};
use crate::pattern::vocabulary::{Binary, fill};
use crate::pattern::{LOSS, Meaning, Sequence, losing};

const MAX_MODULUS: u64 = 24;
/// A shift must predict this many losses, and as many other positions.
const PREDICTED: usize = 16;
/// A cone must hold this many positions, and leave out as many.
const FEWEST_IN_A_CONE: usize = 30;
/// It takes this many lines with a period to report them.
const FEWEST_LINES: usize = 4;

/// A number made of x and y, or `None` where it is not defined. In its name, `X` and `Y` stand for theirs.
type Operand = (&'static str, fn(u64, u64) -> Option<u64>);

const X: Operand = ("X", |x, _| Some(x));
const Y: Operand = ("Y", |_, y| Some(y));

enum Term {
    Alone(Operand),
    Of(Binary, Operand, Operand),
}

/// The first that fits is reported.
const TERMS: [Term; 19] = [
    Term::Alone(X),
    Term::Alone(Y),
    Term::Of(Binary::Add, X, Y),
    Term::Alone(("|X - Y|", |x, y| Some(x.abs_diff(y)))),
    Term::Of(Binary::Xor, X, Y),
    Term::Of(Binary::Min, X, Y),
    Term::Of(Binary::Max, X, Y),
    Term::Of(Binary::BitAnd, X, Y),
    Term::Of(Binary::BitOr, X, Y),
    Term::Of(Binary::Multiply, X, Y),
    Term::Of(Binary::Gcd, X, Y),
    Term::Of(Binary::Divide, X, Y),
    Term::Of(Binary::Divide, Y, X),
    Term::Of(Binary::Modulo, X, Y),
    Term::Of(Binary::Modulo, Y, X),
    Term::Of(Binary::Modulo, X, ("(Y + 1)", |_, y| Some(y + 1))),
    Term::Of(Binary::Modulo, Y, ("(X + 1)", |x, _| Some(x + 1))),
    Term::Of(Binary::Xor, ("(X - 1)", |x, _| x.checked_sub(1)), ("(Y - 1)", |_, y| y.checked_sub(1))),
    // Not `Unary::TrailingZeros`, by which 0 would be taken for an odd number.
    Term::Alone(("the trailing 0 bits of X xor those of Y", |x, y| {
        Some((x.trailing_zeros() ^ y.trailing_zeros()).into())
    })),
];

impl Term {
    fn at(&self, Square { x, y, .. }: Square) -> Option<u64> {
        match self {
            Term::Alone(operand) => operand.1(x, y),
            Term::Of(operation, left, right) => operation.apply(left.1(x, y)?, right.1(x, y)?),
        }
    }

    fn name(&self, grid: &Grid) -> String {
        let template = match self {
            Term::Alone(operand) => operand.0.to_string(),
            Term::Of(operation, left, right) => fill(operation.name(), &[left.0, right.0]),
        };
        let name = |letter: char| match letter {
            'X' => grid.names[0].clone(),
            'Y' => grid.names[1].clone(),
            _ => letter.to_string(),
        };
        template.chars().map(name).collect()
    }
}

fn loses(cell: Square) -> bool {
    cell.value == LOSS
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_symmetric = self.is_symmetric();
        let losing = self.cells().filter(|&cell| loses(cell) && (!is_symmetric || cell.x <= cell.y));
        let pairs = losing.map(|cell| (cell.x, cell.y));
        write!(f, "{}", LosingPairs::new(|| pairs.clone(), self.names.clone(), self.last(), is_symmetric))?;

        let groups = if self.has_values() { term_for_values(self) } else { None };
        let rule = term_for_losses(self).or_else(|| residues(self)).or_else(|| cone(self));
        let repeats = if rule.is_none() { diagonal_period(self).or_else(|| periods_of_lines(self)) } else { None };
        for (key, claim) in [("groups", groups), ("rule", rule), ("repeats", repeats)] {
            if let Some(claim) = claim {
                writeln!(f, "{key}: {claim} (observed up to pile {})", self.last())?;
            }
        }
        Ok(())
    }
}

/// The claim, with a word on where its term is defined.
fn qualified(grid: &Grid, term: &Term, claim: String) -> String {
    let is_total = grid.cells().all(|cell| term.at(cell).is_some());
    if is_total { claim } else { format!("where {} and {} are above 0, {claim}", grid.names[0], grid.names[1]) }
}

fn term_for_values(grid: &Grid) -> Option<String> {
    TERMS.iter().find_map(|term| {
        let by_key = value_by_key(grid.cells().filter_map(|cell| Some((term.at(cell)?, cell.value))))?;
        let name = term.name(grid);
        let pairs = by_key.iter().map(|(key, value)| format!("{key} -> {value}"));
        let claim = match constant_offset(&by_key) {
            Some(0) => format!("the value is {name}"),
            Some(offset) if name.ends_with(['|', ')']) => format!("the value is {}", sum(&[(1, &name), (offset, "")])),
            Some(offset) => format!("the value is {}", sum(&[(1, &format!("({name})")), (offset, "")])),
            None => format!("the value depends only on {name}: {}", opening(pairs, FIRST_FEW)),
        };
        Some(qualified(grid, term, claim))
    })
}

fn term_for_losses(grid: &Grid) -> Option<String> {
    TERMS.iter().find_map(|term| {
        let keyed = grid.cells().filter_map(|cell| Some((term.at(cell)?, u64::from(!loses(cell)))));
        let by_key = value_by_key(keyed)?;
        let first = *by_key.keys().next()?;
        let outcomes: Vec<u64> = by_key.values().copied().collect();
        let has_every_key = by_key.keys().next_back()? - first < outcomes.len() as u64;
        let described = has_every_key
            .then(|| losing::observe(Sequence { first, values: &outcomes, meaning: Meaning::Outcomes }, None))
            .filter(|observation| !matches!(observation.kind, losing::Regularity::Listed | losing::Regularity::Finite));
        let losing_keys = by_key.iter().filter(|entry| *entry.1 == LOSS).map(|entry| entry.0);
        let keys = described.map_or_else(|| opening(losing_keys, FIRST_FEW), |observation| observation.text);
        Some(qualified(grid, term, format!("a pair loses just when {} is {keys}", term.name(grid))))
    })
}

/// Whether a step of `right` and `up` never changes who wins, and there is evidence for that.
fn repeats_after(grid: &Grid, right: u64, up: u64) -> bool {
    let mut losses = 0;
    let mut others = 0;
    for cell in grid.cells() {
        match grid.get(cell.x.saturating_add(right), cell.y.saturating_add(up)) {
            Some(value) if (value == LOSS) != loses(cell) => return false,
            Some(LOSS) => losses += 1,
            Some(_) => others += 1,
            None => {}
        }
    }
    losses.min(others) >= PREDICTED
}

/// The least modulus that comes three times among so many numbers, and for which `repeats` holds.
fn least_modulus(numbers: u64, repeats: impl Fn(u64) -> bool) -> Option<u64> {
    (1..=MAX_MODULUS.min(numbers / 3)).find(|&modulus| repeats(modulus))
}

fn residues(grid: &Grid) -> Option<String> {
    let across = least_modulus(grid.across.end - grid.across.start, |step| repeats_after(grid, step, 0))?;
    let up = least_modulus(grid.up.end - grid.up.start, |step| repeats_after(grid, 0, step))?;
    let mut losing: Vec<_> =
        grid.cells().filter(|&cell| loses(cell)).map(|cell| (cell.x % across, cell.y % up)).collect();
    losing.sort_unstable();
    losing.dedup();
    let [x, y] = &grid.names;
    let pairs = opening(losing.iter().map(|pair| format!("{pair:?}")), FIRST_FEW);
    Some(format!("a pair loses just when ({x} mod {across}, {y} mod {up}) is {pairs}"))
}

/// The pairs of positive numbers lose just when the larger is less than some multiple of the smaller.
fn cone(grid: &Grid) -> Option<String> {
    let ratio = |cell: Square| cell.x.max(cell.y) as f64 / cell.x.min(cell.y) as f64;
    // Rules often treat equal numbers apart.
    let unequal = grid.cells().filter(|cell| cell.x.min(cell.y) > 0 && cell.x != cell.y);
    let inside = unequal.clone().filter(|&cell| loses(cell)).map(ratio);
    let outside = unequal.filter(|&cell| !loses(cell)).map(ratio);
    let widest = inside.clone().reduce(f64::max)?;
    let narrowest = outside.clone().reduce(f64::min)?;
    if widest >= narrowest || inside.count().min(outside.count()) < FEWEST_IN_A_CONE {
        return None;
    }
    let golden = if (widest..narrowest).contains(&GOLDEN_RATIO) { ", as the golden ratio is" } else { "" };
    let [x, y] = &grid.names;
    Some(format!(
        "different {x} and {y} above 0 lose just when max/min is below a bound between {widest:.4} and \
         {narrowest:.4}{golden}"
    ))
}

fn diagonal_period(grid: &Grid) -> Option<String> {
    let side = (grid.across.end - grid.across.start).min(grid.up.end - grid.up.start);
    let step = least_modulus(side, |step| repeats_after(grid, step, step))?;
    let [x, y] = &grid.names;
    Some(format!("({x} + {step}, {y} + {step}) loses just when ({x}, {y}) does"))
}

/// Where one number is a pile and the other a part of the rule, each line of the grid has a period of its own.
fn periods_of_lines(grid: &Grid) -> Option<String> {
    let ranges = [&grid.across, &grid.up];
    let along = |pile_axis: usize| {
        let fixed_axis = 1 - pile_axis;
        let periods: Vec<String> = first(ranges[fixed_axis], FIRST_FEW as u64)
            .filter_map(|fixed| {
                let value = |pile: u64| if pile_axis == 0 { grid.get(pile, fixed) } else { grid.get(fixed, pile) };
                let values: Vec<u64> = ranges[pile_axis].clone().filter_map(value).collect();
                let cycle = Cycle::observe(0..values.len() as u64, |index| u64::from(values[index as usize] == LOSS))?;
                (cycle.period > 1).then(|| format!("{fixed} -> {}", cycle.period))
            })
            .collect();
        let claim =
            format!("for each {}, the winner has a period in {}", grid.names[fixed_axis], grid.names[pile_axis]);
        (periods.len() >= FEWEST_LINES).then(|| format!("{claim}: {}", periods.join(", ")))
    };
    along(0).or_else(|| along(1))
}
