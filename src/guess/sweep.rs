//! All the small settings of the numbers of the shortest case, in boxes that grow.

use crate::inputs::{Explorer, Generator, Smallest};
use crate::math::Interval;
use crate::oracle::Budget;
use crate::problem::Problem;
use crate::problem::case::{Case, Value};

/// A case with more numbers than this is not swept.
const MOST_SLOTS: usize = 4;

/// The largest box has about so many cases.
const LARGEST_BOX: f64 = 12_000.0;

/// Each box is this much wider than the one before.
const GROWTH: f64 = 1.5;

/// To show a period, each number also runs this far while the others stay within a box of about so many settings.
const LINE_LENGTH: usize = 72;
const LINES: f64 = 40.0;

/// How many cases are drawn to find the shortest.
const DRAWS: usize = 8;

pub struct Sweep<'a> {
    problem: &'a Problem,
    /// Whether the problem has no list of varying length, and no word.
    pub is_whole_case: bool,
    /// The counts and the words of the shortest case.
    pinned: Vec<Option<Value>>,
    /// The field and the element of each of its other numbers. They are in the order of the layout, but those that the
    /// rule reads come first: the search starts afresh when they change.
    slots: Vec<(usize, usize)>,
    /// The boxes still to come, the next last. Each says how many values each slot takes.
    boxes: Vec<Vec<usize>>,
}

impl<'a> Sweep<'a> {
    /// The generator gives short cases.
    pub fn new(problem: &'a Problem, explorer: &Explorer, generator: &mut Generator) -> Result<Self, String> {
        let mut cases = Vec::new();
        for _ in 0..DRAWS {
            cases.extend(generator.next()?.into_iter().take(1).map(|query| explorer.alone(query)));
        }
        let has_empty_list = |case: &Case| case.values.iter().any(|value| value.len() == 0);
        let bulk = |case: &Case| (has_empty_list(case), case.values.iter().map(Value::len).sum::<usize>());
        let shortest = cases.into_iter().min_by_key(bulk).ok_or("the layout has no case")?;
        let fields = &problem.layout.fields;
        let mut slots = Vec::new();
        let mut pinned = Vec::new();
        for (field, value) in shortest.values.into_iter().enumerate() {
            let is_swept = !fields[field].kind.is_word() && !explorer.is_count(field);
            slots.extend((0..value.len()).map(|element| (field, element)).filter(|_| is_swept));
            pinned.push((!is_swept).then_some(value));
        }
        let rule_fields = problem.rule_game().map_or(Vec::new(), |game| game.file.rule_fields());
        slots.sort_by_key(|(field, _)| !rule_fields.contains(field));
        let is_swept = (1..=MOST_SLOTS).contains(&slots.len());
        let is_whole_case = is_swept && fields.iter().all(|field| !field.kind.is_word() && field.shape.is_fixed());
        let boxes = if is_swept { boxes(slots.len()) } else { Vec::new() };
        Ok(Sweep { problem, is_whole_case, pinned, slots, boxes })
    }

    /// The valid cases of the next box, among them those of the boxes before. None are left if it is empty.
    pub fn next_cases(&mut self, explorer: &mut Explorer) -> Vec<Case> {
        while let Some(sides) = self.boxes.last() {
            let cases = self.cases_in(sides, explorer);
            if !cases.is_empty() {
                return cases;
            }
            self.advance();
        }
        Vec::new()
    }

    pub fn advance(&mut self) {
        self.boxes.pop();
    }

    /// Each slot takes as many values as its side says, around 0 or else from its least.
    fn cases_in(&self, sides: &[usize], explorer: &mut Explorer) -> Vec<Case> {
        let side_of = |(&slot, &side): (&(usize, usize), &usize)| {
            let (least, most) = explorer.widest_range(slot.0);
            let low = least.max(most.min(side as i128 / 2) - side as i128 + 1);
            (slot, Interval { low, high: low + side as i128 - 1 })
        };
        let sides: Vec<((usize, usize), Interval)> = self.slots.iter().zip(sides).map(side_of).collect();
        let within_box = move |field: usize, element: usize, range: Interval| {
            let side = sides.iter().find(|(slot, _)| *slot == (field, element)).map_or(range, |&(_, side)| side);
            Interval { low: range.low.max(side.low), high: range.high.min(side.high) }
        };
        let listed = Smallest::new(self.problem, Budget::unlimited()).only(&self.pinned, within_box);
        let mut cases: Vec<Case> = listed.filter_map(|case| explorer.admit(case)).collect();
        let numbers =
            |case: &Case| self.slots.iter().map(|&(field, element)| case.number(field, element)).collect::<Vec<_>>();
        cases.sort_by_cached_key(numbers);
        cases
    }
}

/// The boxes for so many slots, the first last.
fn boxes(slots: usize) -> Vec<Vec<usize>> {
    let widest = LARGEST_BOX.powf(1.0 / slots as f64);
    let mut sides: Vec<f64> =
        std::iter::successors(Some(widest), |side| Some(side / GROWTH)).take_while(|&side| side >= 2.0).collect();
    sides.reverse();
    let mut boxes: Vec<Vec<usize>> = sides.iter().map(|&side| vec![side as usize; slots]).collect();
    if slots > 2 {
        let others = LINES.powf(1.0 / (slots - 1) as f64) as usize;
        let lines =
            (0..slots).map(|along| (0..slots).map(|slot| if slot == along { LINE_LENGTH } else { others }).collect());
        let before_last = boxes.len() - 1;
        boxes.splice(before_last..before_last, lines);
    }
    boxes.reverse();
    boxes
}
