//! All the small settings of the numbers of the shortest case, in boxes that grow.

use crate::inputs::{Explorer, Generator};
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

/// A number of a case.
#[derive(Clone, Copy)]
struct Slot {
    field: usize,
    element: usize,
}

pub struct Sweep {
    /// Whether the problem has no list of varying length, and no word.
    pub is_whole_case: bool,
    shortest: Case,
    /// In the order of the layout, but those that the rule reads come first: the search starts afresh when they change.
    slots: Vec<Slot>,
    /// The boxes still to come, the next last. Each says how many values each slot takes.
    boxes: Vec<Vec<usize>>,
}

impl Sweep {
    /// The generator gives short cases.
    pub fn new(problem: &Problem, explorer: &Explorer, generator: &mut Generator) -> Result<Sweep, String> {
        let mut cases = Vec::new();
        for _ in 0..DRAWS {
            cases.extend(generator.next()?.into_iter().take(1).map(|query| explorer.alone(query)));
        }
        let has_empty_list = |case: &Case| case.values.iter().any(|value| value.len() == 0);
        let bulk = |case: &Case| (has_empty_list(case), case.values.iter().map(Value::len).sum::<usize>());
        let shortest = cases.into_iter().min_by_key(bulk).ok_or("the layout has no case")?;
        let fields = &problem.layout.fields;
        let mut slots = Vec::new();
        for field in (0..fields.len()).filter(|&field| !fields[field].kind.is_word() && !explorer.is_count(field)) {
            slots.extend((0..shortest.values[field].len()).map(|element| Slot { field, element }));
        }
        let rule_fields = problem.rule_game().map_or(Vec::new(), |game| game.file.rule_fields());
        slots.sort_by_key(|slot| !rule_fields.contains(&slot.field));
        let is_swept = (1..=MOST_SLOTS).contains(&slots.len());
        let is_whole_case = is_swept && fields.iter().all(|field| !field.kind.is_word() && field.shape.is_fixed());
        let boxes = if is_swept { boxes(slots.len()) } else { Vec::new() };
        Ok(Sweep { is_whole_case, shortest, slots, boxes })
    }

    /// The valid cases of the next box, among them those of the boxes before. None are left if it is empty.
    pub fn next_cases(&mut self, explorer: &mut Explorer) -> Vec<Case> {
        let mut cases = Vec::new();
        while let Some(sides) = self.boxes.last() {
            self.fill(explorer, &self.shortest, sides, &mut cases);
            if !cases.is_empty() {
                break;
            }
            self.advance();
        }
        cases
    }

    pub fn advance(&mut self) {
        self.boxes.pop();
    }

    /// Adds the cases in which the last slots, one for each of `sides`, take their first values.
    fn fill(&self, explorer: &mut Explorer, case: &Case, sides: &[usize], cases: &mut Vec<Case>) {
        let Some((&side, later_sides)) = sides.split_first() else {
            return cases.extend(explorer.admit(case.clone()));
        };
        let Slot { field, element } = self.slots[self.slots.len() - sides.len()];
        let (least, most) = explorer.widest_range(field);
        let first = least.max(most.min(side as i128 / 2) - side as i128 + 1);
        for number in (first..=most).take(side) {
            self.fill(explorer, &Explorer::with_number(case, field, element, number), later_sides, cases);
        }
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
