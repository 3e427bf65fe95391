//! Writes lists, and the comprehensions over them.

use super::super::sequence::{Fold, Sequence, Summary, View};
use super::super::task::Kind;
use super::super::term::{Term, not};
use super::super::tidy::tidy;
use super::helper::{GAPS, GCD_OF, LETTER_RUNS, RUNS};
use super::printer::{LoopNames, Precedence, Printer, Written, quoted};
use crate::pattern::vocabulary::{Binary, fill};

/// The names for the elements of up to three lists. The first that are free are taken.
const NUMBER_NAMES: [[&str; 3]; 3] = [["x", "y", "z"], ["p", "q", "r"], ["u", "v", "w"]];
const LETTER_NAMES: [[&str; 3]; 3] = [["c", "d", "e"], ["x", "y", "z"], ["u", "v", "w"]];

impl Printer<'_> {
    pub(super) fn sequence(&mut self, sequence: &Sequence) -> Written {
        let name_of = |input: &usize| self.task.inputs[*input].name.clone();
        let row = self.free_name("row");
        let x = self.free_name("x");
        Written::atom(match sequence {
            Sequence::Input(input) => match self.task.inputs[*input].kind {
                Kind::Grid => self.name("cells", format!("[{x} for {row} in {} for {x} in {row}]", name_of(input))),
                Kind::Words => format!("\"\".join({})", name_of(input)),
                _ => return self.input(*input),
            },
            Sequence::Literal(text) => quoted(text),
            Sequence::View(view, inner) => return self.view(*view, inner),
            Sequence::Joined(first, second) => {
                return Written::new(Precedence::Sum, format!("{} + {}", name_of(first), name_of(second)));
            }
            Sequence::Rows(summary, input) => {
                let grid = name_of(input);
                let rows = format!("[{} for {row} in {grid}]", self.summary(*summary, &row));
                self.name("rows", rows)
            }
            Sequence::Columns(summary, input) => {
                let grid = name_of(input);
                let j = self.free_name("j");
                let column = self.summary(*summary, &format!("[{row}[{j}] for {row} in {grid}]"));
                let columns = format!("[{column} for {j} in range(len({grid}[0]))]");
                self.name("columns", columns)
            }
        })
    }

    fn summary(&mut self, summary: Summary, line: &str) -> String {
        match summary {
            Summary::Fold(fold) => self.folded(fold, line, false),
            Summary::Count(letter) => format!("{line}.count({})", quoted(&char::from(letter).to_string())),
            Summary::Length => format!("len({line})"),
        }
    }

    fn view(&mut self, view: View, inner: &Sequence) -> Written {
        if let (View::Reversed, Sequence::View(View::Sorted, unsorted)) = (view, inner) {
            return Written::atom(format!("sorted({}, reverse=True)", self.sequence(unsorted).text));
        }
        let written = self.sequence(inner);
        let list = written.text.clone();
        let atom = written.at_least(Precedence::Atom);
        let c = self.free_name("c");
        Written::atom(match view {
            View::Sorted => format!("sorted({list})"),
            View::Distinct => format!("distinct({list})"),
            View::Reversed => format!("{atom}[::-1]"),
            View::EvenIndices => format!("{atom}[::2]"),
            View::OddIndices => format!("{atom}[1::2]"),
            View::WithoutFirst => format!("{atom}[1:]"),
            View::WithoutLast => format!("{atom}[:-1]"),
            View::FromZero => return Written::new(Precedence::Sum, format!("[0] + {list}")),
            View::Gaps => self.call(GAPS, &list),
            View::Runs if inner.is_text(self.task) => self.call(LETTER_RUNS, &format!("list({list})")),
            View::Runs => self.call(RUNS, &list),
            View::Digits => format!("[int({c}) for {c} in {list}]"),
            View::Places => format!("[ord({c}) % 32 for {c} in {list}]"),
        })
    }

    /// `body for ... in ... if filter`, which goes through only the lists that it needs.
    fn generator(&mut self, over: &[Sequence], body: &Term, filter: Option<&Term>, as_number: bool) -> String {
        let are_free = |names: &&[&str; 3]| names.iter().take(over.len()).all(|&name| self.free_name(name) == name);
        let choices = if over[0].is_text(self.task) { &LETTER_NAMES } else { &NUMBER_NAMES };
        let wanted = choices.iter().find(are_free).unwrap_or(&choices[0]);
        let elements = wanted.iter().take(over.len()).map(|name| self.free_name(name)).collect();
        let inside = LoopNames { over, elements, index: self.free_name("i"), so_far: String::new() };
        let uses = |part: &Term| body.contains(part) || filter.is_some_and(|filter| filter.contains(part));
        let mut used: Vec<usize> = (0..over.len()).filter(|&list| uses(&Term::Element(list))).collect();
        if used.is_empty() {
            used.push(0);
        }
        let mut names = used.iter().map(|&list| inside.elements[list].as_str()).collect::<Vec<_>>().join(", ");
        let mut lists = used.iter().map(|&list| self.sequence(&over[list]).text).collect::<Vec<_>>().join(", ");
        if used.len() > 1 {
            lists = format!("zip({lists})");
            names = if uses(&Term::Index) { format!("({names})") } else { names };
        }
        if uses(&Term::Index) {
            names = format!("{}, {names}", inside.index);
            lists = format!("enumerate({lists})");
        }
        let body = if as_number { self.number(body, Some(&inside)) } else { self.expression(body, Some(&inside)) };
        let filter = filter.map(|filter| format!(" if {}", self.expression(filter, Some(&inside)).text));
        format!("{} for {names} in {lists}{}", body.text, filter.unwrap_or_default())
    }

    pub(super) fn fold(&mut self, fold: Fold, over: &[Sequence], body: &Term, filter: Option<&Term>) -> String {
        let needs_default =
            matches!(fold, Fold::Max | Fold::Min) && (filter.is_some() || over[0].may_be_empty(self.task));
        if let (Term::Element(list), None) = (body, filter) {
            let list = self.sequence(&over[*list]).text;
            return self.folded(fold, &list, needs_default);
        }
        if let (Fold::Sum, None, Some((list, wanted))) = (fold, filter, looked_for(over, body)) {
            return format!("{}.count({})", self.sequence(list).at_least(Precedence::Atom), self.text(wanted));
        }
        let generator = self.generator(over, body, filter, fold != Fold::Sum);
        let argument = match fold {
            Fold::Or | Fold::Gcd | Fold::FirstShare | Fold::SecondShare => format!("[{generator}]"),
            _ if needs_default => format!("({generator})"),
            _ => generator,
        };
        self.folded(fold, &argument, needs_default)
    }

    fn folded(&mut self, fold: Fold, argument: &str, needs_default: bool) -> String {
        let default = if needs_default { ", default=0" } else { "" };
        match fold {
            Fold::Sum => format!("sum({argument})"),
            Fold::Max => format!("max({argument}{default})"),
            Fold::Min => format!("min({argument}{default})"),
            Fold::Xor => format!("xor({argument})"),
            Fold::Or => format!("reduce(or_, {argument}, 0)"),
            Fold::Mex => format!("mex({argument})"),
            Fold::DistinctCount => format!("len(distinct({argument}))"),
            Fold::Gcd => self.call(GCD_OF, argument),
            Fold::FirstShare => format!("sum(sorted({argument}, reverse=True)[::2])"),
            Fold::SecondShare => format!("sum(sorted({argument}, reverse=True)[1::2])"),
        }
    }

    /// Adds the loop to the steps, and gives the name of its result.
    pub(super) fn one_pass(&mut self, over: &[Sequence], step: &Term, summary: Option<Binary>) -> String {
        let list = self.sequence(&over[0]).text;
        let is_same_loop = format!("{step:?} {summary:?} {list}");
        if let Some((name, _)) = self.named.iter().find(|(_, named)| *named == is_same_loop) {
            return name.clone();
        }
        let [x, so_far, overall] = ["x", "so_far", "overall"].map(|wanted| self.free_name(wanted));
        let inside = LoopNames { over, elements: vec![x.clone()], index: String::new(), so_far: so_far.clone() };
        let step = self.number(step, Some(&inside)).text;
        let start = if summary.is_some() { format!("{so_far} = {overall} = 0") } else { format!("{so_far} = 0") };
        self.needs.lines.extend([start, format!("for {x} in {list}:"), format!("    {so_far} = {step}")]);
        self.needs
            .lines
            .extend(summary.map(|summary| format!("    {overall} = {}", fill(summary.python(), &[&overall, &so_far]))));
        self.taken.insert(so_far.clone());
        let result = if summary.is_some() { overall } else { so_far };
        self.named.push((result.clone(), is_same_loop));
        result
    }

    /// `count` skips overlaps, so it serves only for a text that cannot overlap itself.
    pub(super) fn occurrences(&mut self, word: &Sequence, text: &str) -> String {
        let word = self.sequence(word).at_least(Precedence::Atom);
        if (1..text.len()).all(|shift| !text.starts_with(&text[shift..])) {
            return format!("{word}.count({})", quoted(text));
        }
        let i = self.free_name("i");
        format!("sum({word}[{i}:{i} + {}] == {} for {i} in range(len({word})))", text.len(), quoted(text))
    }

    pub(super) fn first_index(&mut self, over: &[Sequence], condition: &Term) -> String {
        let written = self.sequence(&over[0]).at_least(Precedence::Atom);
        if let Some((list, extreme @ Term::Fold { fold: Fold::Min | Fold::Max, over: own, body, .. })) =
            looked_for(over, condition)
            && own[..] == over[..]
            && **body == Term::Element(0)
            && !list.may_be_empty(self.task)
        {
            return format!("{written}.index({})", self.text(extreme));
        }
        let indices = self.generator(over, &Term::Index, Some(condition), true);
        self.name("place", format!("min(({indices}), default=len({written}))"))
    }

    /// `any(...)` or `all(...)`, if this compares a count with 0.
    pub(super) fn quantifier(
        &mut self,
        comparison: Binary,
        count: &Term,
        zero: &Term,
        inside: Option<&LoopNames>,
    ) -> Option<Written> {
        let Term::Fold { fold: Fold::Sum, over, body, filter: None } = count else { return None };
        if *zero != Term::Number(0)
            || !body.is_bool(self.task)
            || inside.is_some()
            || self.to_name.iter().any(|named| **named == *count)
        {
            return None;
        }
        let is_any = match comparison {
            Binary::NotEqual | Binary::Greater => true,
            Binary::Equal | Binary::AtMost => false,
            _ => return None,
        };
        if let Some((list, wanted)) = looked_for(over, body) {
            let wanted = self.expression(wanted, None).at_least(Precedence::Sum);
            let sign = if is_any { "in" } else { "not in" };
            return Some(Written::new(Precedence::Comparison, format!("{wanted} {sign} {}", self.sequence(list).text)));
        }
        Some(Written::atom(if is_any {
            format!("any({})", self.generator(over, body, None, false))
        } else {
            format!("all({})", self.generator(over, &tidy(&not(body), self.task), None, false))
        }))
    }
}

/// The list and v, if the condition is `x == v` for a v that is the same for all elements.
fn looked_for<'a>(over: &'a [Sequence], condition: &'a Term) -> Option<(&'a Sequence, &'a Term)> {
    let Term::Binary(Binary::Equal, left, right) = condition else { return None };
    let varies =
        |term: &Term| term.contains(&Term::Index) || (0..over.len()).any(|list| term.contains(&Term::Element(list)));
    match (&**left, &**right) {
        (Term::Element(list), wanted) | (wanted, Term::Element(list)) if !varies(wanted) => {
            Some((&over[*list], wanted))
        }
        _ => None,
    }
}
