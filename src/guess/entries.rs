//! An answer that is a list or a word, with an entry for each element, each k or each cell. One formula gives every entry,
//! from its index and from what the lists have there.

use super::search::term::TermRef;
use super::search::{Datum, Input, Kind, Role, costs, quoted};
use super::template::number_in;

/// What may stand between two entries.
const SEPARATORS: [&str; 3] = [" ", "\n", ""];
/// So many entries of a case are looked at, to tell two formulas apart.
const SAMPLED_ENTRIES: i64 = 6;

/// A case's data, with what it prints.
pub type Answered<'a> = (Vec<Datum>, &'a str);

/// An index that runs up to a number or to the length of a list, and so much further.
#[derive(Clone, Copy)]
struct Axis {
    input: usize,
    extra: i64,
}

/// A number that goes with an entry. An axis is given by its place.
#[derive(Clone, Copy)]
enum Source {
    Index { axis: usize, first: i64 },
    FromEnd { axis: usize },
    Element { axis: usize, input: usize },
    Cell { input: usize },
}

#[derive(Clone)]
pub struct Entries {
    axes: Vec<Axis>,
    separator: &'static str,
    /// Whether each row of cells is a line.
    has_lines: bool,
    sources: Vec<Source>,
    /// The names of the indices.
    indices: Vec<String>,
    /// If the list is sorted afterwards: a term that its entries are the values of, and whether they fall.
    pub order: Option<(TermRef, bool)>,
}

impl Axis {
    fn length(self, data: &[Datum]) -> i64 {
        self.extra
            + match &data[self.input] {
                Datum::Number(number) => *number,
                Datum::List(list) => list.len() as i64,
                Datum::Rows(rows) => rows.len() as i64,
            }
    }

    /// The code for its length, with so much added.
    fn code(self, inputs: &[Input], added: i64) -> String {
        let Input { name, kind, .. } = &inputs[self.input];
        let length = if *kind == Kind::Number { name.clone() } else { format!("len({name})") };
        match self.extra + added {
            0 => length,
            more @ 1.. => format!("{length} + {more}"),
            less => format!("{length} - {}", -less),
        }
    }
}

impl Entries {
    /// `None` unless the inputs say how many entries each answer has. `indices` are two free names.
    pub fn of(inputs: &[Input], cases: &[Answered], indices: [String; 2]) -> Option<Entries> {
        let given = || (0..inputs.len()).filter(|&input| inputs[input].is_of_case());
        let single = [0, 1, -1].into_iter().flat_map(|extra| given().map(move |input| vec![Axis { input, extra }]));
        let axis = |input: usize| Axis { input, extra: 0 };
        let double = given().flat_map(|rows| {
            given().skip_while(move |&columns| columns < rows).map(move |columns| vec![axis(rows), axis(columns)])
        });
        let with_separators = |axes: Vec<Axis>| {
            let indices = indices[..axes.len()].to_vec();
            let has_lines = axes.len() == 2
                && cases.iter().all(|(data, answer)| answer.lines().count() as i64 == axes[0].length(data));
            let plain = Entries { axes, separator: "", has_lines, sources: Vec::new(), indices, order: None };
            SEPARATORS.map(|separator| Entries { separator, ..plain.clone() })
        };
        let mut entries = double.chain(single).flat_map(with_separators).find(|entries| {
            cases.iter().all(|(data, answer)| entries.count(data) == Some(entries.split(answer).len() as i64))
        })?;
        entries.sources = entries.sources_in(inputs, cases);
        Some(entries)
    }

    fn count(&self, data: &[Datum]) -> Option<i64> {
        self.axes.iter().try_fold(1, |count: i64, axis| count.checked_mul(axis.length(data).max(0)))
    }

    fn sources_in(&self, inputs: &[Input], cases: &[Answered]) -> Vec<Source> {
        let mut sources = Vec::new();
        for axis in 0..self.axes.len() {
            sources.extend([
                Source::Index { axis, first: 0 },
                Source::Index { axis, first: 1 },
                Source::FromEnd { axis },
            ]);
            let lists = (0..inputs.len())
                .filter(|&input| inputs[input].kind == Kind::List && inputs[input].role != Role::Unread);
            let is_as_long = |&input: &usize| {
                cases.iter().all(|(data, _)| Axis { input, extra: 0 }.length(data) == self.axes[axis].length(data))
            };
            sources.extend(lists.filter(is_as_long).map(|input| Source::Element { axis, input }));
        }
        let grids = (0..inputs.len()).filter(|&input| inputs[input].kind == Kind::Grid && self.axes.len() == 2);
        let has_all_cells =
            |&input: &usize| cases.iter().all(|(data, _)| self.count(data) == Some(data[input].length() as i64));
        sources.extend(grids.filter(has_all_cells).map(|input| Source::Cell { input }));
        sources
    }

    /// Those that an entry has beside the case's.
    pub fn inputs(&self, of_case: &[Input]) -> Vec<Input> {
        let index = |name: String, axis: usize| {
            let bound = &of_case[self.axes[axis].input];
            let magnitude = if bound.kind == Kind::Number { bound.magnitude } else { bound.longest };
            Input::number(name, Role::OfEntry { cost: costs::OF_ENTRY }, magnitude + 1.0)
        };
        let element = |list: &Input, indices: &[String]| {
            let cost = if list.is_of_case() { costs::OF_ENTRY } else { costs::OF_PREFIX };
            let name = format!("{}[{}]", list.name, indices.join("]["));
            Input { name, role: Role::OfEntry { cost }, kind: Kind::Number, ..list.clone() }
        };
        let input_of = |source: &Source| match *source {
            Source::Index { axis, first: 0 } => index(self.indices[axis].clone(), axis),
            Source::Index { axis, first } => index(format!("{} + {first}", self.indices[axis]), axis),
            Source::FromEnd { axis } => {
                index(format!("{} - {}", self.axes[axis].code(of_case, -1), self.indices[axis]), axis)
            }
            Source::Element { axis, input } => element(&of_case[input], &self.indices[axis..=axis]),
            Source::Cell { input } => element(&of_case[input], &self.indices),
        };
        self.sources.iter().map(input_of).collect()
    }

    pub fn split<'a>(&self, answer: &'a str) -> Vec<&'a str> {
        let lines = if self.has_lines { answer.lines().collect() } else { vec![answer] };
        lines.into_iter().flat_map(|line| line.split(self.separator)).filter(|entry| !entry.is_empty()).collect()
    }

    /// The case's data, and then that of the entry at this place.
    fn data_at(&self, data: &[Datum], place: i64) -> Option<Vec<Datum>> {
        let width = self.axes[self.axes.len() - 1].length(data);
        let indices = if self.axes.len() == 1 { [place, 0] } else { [place / width, place % width] };
        let value_of = |source: &Source| match *source {
            Source::Index { axis, first } => Some(indices[axis] + first),
            Source::FromEnd { axis } => Some(self.axes[axis].length(data) - 1 - indices[axis]),
            Source::Element { axis, input } => data[input].numbers().get(indices[axis] as usize).copied(),
            Source::Cell { input } => data[input].numbers().get(place as usize).copied(),
        };
        let own: Vec<Datum> =
            self.sources.iter().map(|source| value_of(source).map(Datum::Number)).collect::<Option<_>>()?;
        Some([data, &own].concat())
    }

    /// The data of all the entries of a short answer. Of a longer one, that of a few, from its first to its last.
    pub fn some_data(&self, data: &[Datum]) -> Vec<Vec<Datum>> {
        let count = self.count(data).unwrap_or(0);
        let sampled = count.min(SAMPLED_ENTRIES);
        let place = |step: i64| (i128::from(count - 1) * i128::from(step) / i128::from(sampled - 1).max(1)) as i64;
        (0..sampled).filter_map(|step| self.data_at(data, place(step))).collect()
    }

    /// Each entry of a case, with the case's data and then its own.
    pub fn each<'a>(&self, data: &[Datum], answer: &'a str) -> Vec<Answered<'a>> {
        let texts = self.split(answer);
        let places = 0..self.count(data).unwrap_or(0).min(texts.len() as i64);
        let mut all: Vec<Vec<Datum>> = places.map_while(|place| self.data_at(data, place)).collect();
        if let Some((term, is_falling)) = &self.order {
            all.sort_by_cached_key(|data| term.evaluate(data).map(|value| if *is_falling { -value } else { value }));
        }
        all.into_iter().zip(texts).collect()
    }

    /// If the answers are all sorted numbers: whether they fall.
    pub fn direction(&self, cases: &[Answered]) -> Option<bool> {
        let numbers_of =
            |(_, answer): &Answered| self.split(answer).into_iter().map(number_in).collect::<Option<Vec<i64>>>();
        let lists: Vec<Vec<i64>> = cases.iter().map(numbers_of).collect::<Option<_>>()?;
        [false, true].into_iter().find(|&is_falling| {
            lists.iter().all(|list| {
                list.is_sorted_by(|first, second| if is_falling { first >= second } else { first <= second })
            })
        })
    }

    /// The code for the whole answer, from that for one entry.
    pub fn code(&self, inputs: &[Input], entry: &str, is_number: bool) -> String {
        let loop_of = |(axis, index): (&Axis, &String)| format!(" for {index} in range({})", axis.code(inputs, 0));
        let loops: Vec<String> = self.axes.iter().zip(&self.indices).map(loop_of).collect();
        let joined = |list: String| match is_number {
            true => format!("{}.join(map(str, {list}))", quoted(self.separator)),
            false => format!("{}.join({list})", quoted(self.separator)),
        };
        if self.has_lines {
            return format!("\"\\n\".join({}{})", joined(format!("[{entry}{}]", loops[1])), loops[0]);
        }
        let all = entry.to_string() + &loops.concat();
        let list = match self.order {
            None => format!("[{all}]"),
            Some((_, false)) => format!("sorted({all})"),
            Some((_, true)) => format!("sorted([{all}], reverse=True)"),
        };
        if self.separator == " " { list } else { joined(list) }
    }
}
