//! Atoms, where the search starts: the terms that come straight from the inputs, and the lists worth going through.

use super::costs;
use super::formula::Formula;
use super::sequence::{Fold, Sequence, Summary, View};
use super::task::{Example, Goal, Kind, Role, Task};
use super::term::{Term, TermRef, Zipped, binary, count_of, fold_of, number, text_of, unary};
use crate::pattern::vocabulary::{Binary, Unary};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The start of the search for one task.
#[derive(Clone, Default)]
pub struct Atoms {
    /// Terms of the whole case, with their costs.
    pub terms: Vec<(usize, TermRef)>,
    /// Terms that cost too much to be listed, but that an easier search has found. They get a low cost.
    pub hints: Vec<TermRef>,
    pub comprehensions: Vec<LoopAtoms>,
}

/// Lists to go through, and the terms that a comprehension over them starts from.
#[derive(Clone)]
pub struct LoopAtoms {
    pub over: Zipped,
    pub cost: usize,
    /// Terms of the current element, with their costs.
    pub elements: Vec<(usize, TermRef)>,
    /// Terms that are the same for all elements.
    pub outer: Vec<(usize, TermRef)>,
}

/// The atoms of a task. The examples show which letters occur, and which lists have one length.
pub fn of(task: &Task, examples: &[Example]) -> Atoms {
    let mut builder = AtomBuilder { task, examples, atoms: Atoms::default(), scalars: constants(task) };
    builder.add_numbers();
    builder.add_lists();
    builder.add_words();
    builder.add_grids();
    builder.add_others();
    builder.atoms
}

impl Atoms {
    /// Those that can be part of a term of this cost.
    pub fn up_to(&self, max_cost: usize) -> Atoms {
        let mut atoms = self.clone();
        atoms.terms.retain(|(cost, _)| *cost <= max_cost);
        atoms.comprehensions.retain(|start| start.cost + costs::COUNT + costs::NAME < max_cost);
        atoms
    }

    /// Those that read only the given lists as they are, and the lists that the formula reads.
    pub fn narrowed_to(&self, formula: &Formula, task: &Task) -> Atoms {
        let read: Vec<&Sequence> = formula.terms().into_iter().flat_map(|term| term.lists()).collect();
        let is_plain = |list: &Sequence| {
            let input = &task.inputs[list.last_input()];
            matches!(list, Sequence::Input(_) | Sequence::Joined(..))
                && (input.role == Role::Given || input.is_central())
        };
        let is_kept = |list: &Sequence| is_plain(list) || read.contains(&list);
        let is_loop = |term: &&TermRef| matches!(***term, Term::Loop { .. });
        let loops: Vec<&TermRef> = formula.terms().into_iter().flat_map(Term::parts).filter(is_loop).collect();
        let mut atoms = self.clone();
        atoms
            .terms
            .retain(|(_, term)| term.lists().into_iter().all(is_kept) && (!is_loop(&term) || loops.contains(&term)));
        atoms.comprehensions.retain(|start| start.over.iter().all(is_kept));
        atoms
    }

    /// Has the comprehensions start from the bodies of the hints, too.
    pub fn add_hints(&mut self, hints: Vec<TermRef>) {
        for hint in &hints {
            let Term::Fold { over, body, filter, .. } = &**hint else { continue };
            let parts = filter.iter().chain([body]).flat_map(Term::parts);
            let parts: Vec<&TermRef> = parts.filter(|part| part.parts().len() > costs::PARTS_OF_PLAIN_BODY).collect();
            for start in self.comprehensions.iter_mut().filter(|start| start.over == *over) {
                start.elements.extend(parts.iter().map(|&part| (costs::HINT, part.clone())));
            }
        }
        self.hints.extend(hints);
    }
}

fn constants(task: &Task) -> Vec<(usize, TermRef)> {
    let mentioned = task.numbers.iter().filter(|&&value| value > 4).map(|&value| (value, costs::NUMBER_IN_RULE));
    let zero = (task.goal == Goal::Value).then_some((0, costs::of_constant(0)));
    costs::SMALL_NUMBERS.into_iter().chain(zero).chain(mentioned).map(|(value, cost)| (cost, number(value))).collect()
}

struct AtomBuilder<'a> {
    task: &'a Task,
    examples: &'a [Example],
    atoms: Atoms,
    /// The constants and the inputs that are single numbers.
    scalars: Vec<(usize, TermRef)>,
}

impl AtomBuilder<'_> {
    fn add(&mut self, cost: usize, term: impl Into<TermRef>) {
        self.atoms.terms.push((cost, term.into()));
    }

    /// The numbers, and the least, the greatest and the distance of each two: many games do not mind their order.
    fn add_numbers(&mut self) {
        let read = |input: usize| Arc::new(Term::Input(input));
        let numbers = self.task.inputs_of(Kind::Number);
        let flags = self.task.inputs_of(Kind::Flag);
        self.scalars.extend(numbers.iter().chain(&flags).map(|&input| (costs::NAME, read(input))));
        for &input in &numbers {
            let neighbours = [Binary::Add, Binary::Subtract].map(|step| binary(step, &read(input), &number(1)));
            self.scalars.extend(neighbours.map(|neighbour| (costs::NEIGHBOUR, neighbour)));
        }
        let mut paired = numbers.clone();
        for (place, input) in self.task.inputs.iter().enumerate().filter(|(_, input)| input.kind == Kind::Number) {
            match input.role {
                Role::Derived { cost, .. } => self.scalars.push((cost, read(place))),
                // A comprehension that read it would run again for each entry.
                Role::OfEntry { cost } => {
                    self.add(cost, read(place));
                    paired.extend((cost <= costs::NAME).then_some(place));
                }
                Role::Given | Role::Unread => {}
            }
        }
        for term in &self.task.terms {
            let of_each = numbers.iter().map(|&input| term.with(&Term::Element(0), &read(input)));
            let mut terms: Vec<TermRef> = of_each.collect();
            terms.dedup();
            self.scalars.extend(terms.into_iter().map(|term| (costs::TERM_IN_RULE, term)));
        }
        self.atoms.terms.extend(self.scalars.clone());
        for (first, second) in pairs(&paired) {
            let with = |operation: Binary| binary(operation, &read(first), &read(second));
            let distance = unary(Unary::Abs, &with(Binary::Subtract));
            for term in [with(Binary::Add), with(Binary::Min), with(Binary::Max), distance] {
                self.add(costs::TWO_NUMBERS, term);
            }
            if numbers.contains(&second) {
                self.scalars.push((costs::TWO_NUMBERS, with(Binary::Add)));
            }
        }
        if let [a, b, c, ..] = numbers[..] {
            for operation in [Binary::Add, Binary::Xor, Binary::Min, Binary::Max] {
                self.add(costs::THREE_NUMBERS, binary(operation, &binary(operation, &read(a), &read(b)), &read(c)));
            }
        }
    }

    fn add_lists(&mut self) {
        let lists = self.task.inputs_of(Kind::List);
        for &input in &lists {
            let list = Sequence::Input(input);
            self.add_views(&list, 0);
            self.add_comprehension(
                vec![list.view(View::Distinct), list.views(&[View::Sorted, View::Runs])],
                costs::ZIP_COUNTS,
            );
            let pile = Arc::new(Term::Element(0));
            let has_winning_move = binary(Binary::Less, &binary(Binary::Xor, &pile, &fold_of(Fold::Xor, &list)), &pile);
            self.add(costs::NIM_MOVES, count_of(&Zipped::from([list]), &has_winning_move));
        }
        for (first, second) in pairs(&lists) {
            self.add_pair(first, second);
            let joined = Sequence::Joined(first, second);
            self.add_list(&joined, costs::JOINED);
            self.add_list(&joined.view(View::Sorted).view(View::Runs), costs::JOINED_COUNTS);
        }
        if let [a, b, c, ..] = lists[..] {
            self.add_comprehension([a, b, c].map(Sequence::Input).to_vec(), costs::ZIP_THREE);
        }
    }

    /// The derived lists and words. They get few views, or there would be too many.
    fn add_others(&mut self) {
        for (place, input) in self.task.inputs.iter().enumerate().filter(|(_, input)| input.kind != Kind::Number) {
            let Role::Derived { cost, beside } = &input.role else { continue };
            let list = Sequence::Input(place);
            self.add_list(&list, *cost);
            for (views, view_cost) in costs::TURNS.into_iter().filter(|_| !input.is_text()) {
                self.add(cost + view_cost + costs::FOLDS[0].1 + costs::NAME, fold_of(Fold::Sum, &list.views(views)));
            }
            if input.is_text() {
                self.add_list(&list.view(View::Runs), cost + costs::RUNS_OF_DERIVED);
            }
            for &other in beside {
                self.add_comprehension(vec![Sequence::Input(other), list.clone()], *cost);
            }
        }
    }

    /// Two lists or two words, side by side.
    fn add_pair(&mut self, first: usize, second: usize) {
        let first = Sequence::Input(first);
        let second = Sequence::Input(second);
        self.add(costs::SAME, Term::Same(first.clone(), second.clone()));
        self.add(costs::SAME_REVERSED, Term::Same(first.clone(), second.view(View::Reversed)));
        self.add_comprehension(vec![first.clone(), second.clone()], 0);
        self.add_comprehension(vec![first, second.view(View::Reversed)], costs::ZIP_OTHER_REVERSE);
    }

    fn add_views(&mut self, list: &Sequence, cost: usize) {
        let views: &[_] = if list.is_text(self.task) { &costs::WORD_VIEWS } else { &costs::NUMBER_VIEWS };
        for (steps, view_cost) in views {
            self.add_list(&list.views(steps), cost + view_cost);
        }
        self.add(cost + costs::SAME_REVERSED, Term::Same(list.clone(), list.view(View::Reversed)));
        let neighbours = |list: &Sequence| vec![list.view(View::WithoutLast), list.view(View::WithoutFirst)];
        self.add_comprehension(neighbours(list), cost + costs::ZIP_NEIGHBOURS);
        self.add_comprehension(neighbours(&list.view(View::Reversed)), cost + costs::ZIP_NEIGHBOURS_FROM_END);
        self.add_comprehension(vec![list.clone(), list.view(View::Reversed)], cost + costs::ZIP_OWN_REVERSE);
    }

    /// What can be said of a list without a comprehension, and the start of comprehensions over it.
    fn add_list(&mut self, list: &Sequence, cost: usize) {
        use View::{EvenIndices, OddIndices, Reversed, WithoutFirst, WithoutLast};
        let is_slice =
            matches!(list, Sequence::View(EvenIndices | OddIndices | Reversed | WithoutFirst | WithoutLast, _));
        let own_cost = if is_slice { cost + costs::SLICE } else { cost };
        self.add(own_cost + costs::LENGTH, Term::Length(list.clone()));
        self.add_comprehension(vec![list.clone()], cost);
        let over: Zipped = Arc::new([list.clone()]);
        let element = Arc::new(Term::Element(0));
        let at = |index: i64| Arc::new(Term::At(list.clone(), index));
        if list.is_text(self.task) {
            self.add(own_cost + costs::SAME_ENDS, Term::Binary(Binary::Equal, at(0), at(-1)));
            for (letter_cost, is_letter) in self.letter_conditions(list, &element) {
                self.add(cost + letter_cost + costs::LETTER_COUNT, count_of(&over, &is_letter));
            }
            for end in [at(0), at(-1)] {
                for (letter_cost, is_letter) in self.letter_conditions(list, &end) {
                    self.add(own_cost + letter_cost + costs::END_LETTER, is_letter);
                }
            }
            return;
        }
        for (index, index_cost) in costs::ELEMENTS {
            self.add(own_cost + index_cost, at(index));
        }
        for (fold, fold_cost) in costs::FOLDS {
            self.add(cost + fold_cost + costs::NAME, fold_of(fold, list));
        }
        for extreme in [Fold::Min, Fold::Max] {
            let is_extreme = binary(Binary::Equal, &element, &fold_of(extreme, list));
            let count = count_of(&over, &is_extreme);
            let twice = |part: &TermRef| binary(Binary::Multiply, &number(2), part);
            self.add(cost + costs::TWICE_EXTREME, twice(&fold_of(extreme, list)));
            self.add(cost + costs::TWICE_COUNT_OF_EXTREME, twice(&count));
            self.add(cost + costs::COUNT_OF_EXTREME, count);
            let index = Arc::new(Term::FirstIndex(over.clone(), is_extreme));
            // Taking from one end, so many elements go with it.
            let from_start = binary(Binary::Add, &index, &number(1));
            let from_end = binary(Binary::Subtract, &Arc::new(Term::Length(list.clone())), &index);
            for end in [Binary::Min, Binary::Max] {
                self.add(own_cost + costs::PLACE_OF_EXTREME, binary(end, &from_start, &from_end));
            }
            self.add(own_cost + costs::PLACE_OF_EXTREME, from_end);
            self.add(cost + costs::INDEX_OF_EXTREME, index);
        }
    }

    fn add_comprehension(&mut self, over: Vec<Sequence>, cost: usize) {
        let mut elements = Vec::new();
        let mut outer = self.scalars.clone();
        let element = |list: usize| Arc::new(Term::Element(list));
        for (index, list) in over.iter().enumerate() {
            if list.is_text(self.task) {
                elements.extend(self.letter_conditions(list, &element(index)));
            } else {
                elements.push((costs::NAME, element(index)));
            }
        }
        match &over[..] {
            [list] if !list.is_text(self.task) => {
                outer.extend(costs::INNER_FOLDS.map(|(fold, cost)| (cost, fold_of(fold, list))));
                let of_element = self.task.terms.iter().filter(|term| term.contains(&Term::Element(0)));
                elements.extend(of_element.map(|term| (costs::TERM_IN_RULE, term.clone())));
            }
            [first, second] if first.is_text(self.task) && second.is_text(self.task) => {
                elements.push((costs::NAME, binary(Binary::Equal, &element(0), &element(1))));
                for (_, is_first) in self.letter_conditions(first, &element(0)) {
                    let with = |(_, is_second)| (costs::LETTER_PAIR, binary(Binary::And, &is_first, &is_second));
                    elements.extend(self.letter_conditions(second, &element(1)).into_iter().map(with));
                }
            }
            [first, _] if !first.is_text(self.task) => {
                let with = |operation: Binary| binary(operation, &element(0), &element(1));
                elements.extend(
                    [with(Binary::Add), unary(Unary::Abs, &with(Binary::Subtract))]
                        .map(|term| (costs::TWO_NUMBERS, term)),
                );
            }
            _ => {}
        }
        let is_central = matches!(over[..], [Sequence::Input(input)] if self.task.inputs[input].is_central());
        elements.push((if is_central { costs::NAME } else { costs::INDEX }, Arc::new(Term::Index)));
        self.atoms.comprehensions.push(LoopAtoms { over: over.into(), cost, elements, outer });
    }

    fn add_words(&mut self) {
        let words = self.task.inputs_of(Kind::Word);
        for &input in &words {
            let word = Sequence::Input(input);
            let spellings: BTreeSet<_> = self.examples.iter().map(|example| &example.data[input]).collect();
            if spellings.len() <= costs::MAX_ALPHABET {
                for spelling in spellings {
                    self.add(costs::NAME, Term::Same(word.clone(), Sequence::Literal(text_of(&spelling.numbers()))));
                }
                continue;
            }
            self.add_views(&word, 0);
            self.add(costs::DISTINCT_LETTERS, Term::Length(word.view(View::Distinct)));
            let alphabet = self.letters_in(&word, |_| true);
            if alphabet.len() <= costs::MAX_ALPHABET {
                self.add_substrings(&word, &alphabet);
            }
            for text in self.task.strings.iter().filter(|text| text.len() > 1) {
                self.add(costs::NAMED_SUBSTRING, Term::Occurrences(word.clone(), text.clone()));
            }
            if alphabet.len() > 2 && alphabet.iter().all(|&code| (code as u8).is_ascii_digit()) {
                self.add_views(&word.view(View::Digits), costs::DIGITS);
            }
        }
        for (first, second) in pairs(&words) {
            self.add_pair(first, second);
        }
    }

    fn add_substrings(&mut self, word: &Sequence, alphabet: &[i64]) {
        for &first in alphabet {
            for &second in alphabet {
                self.add(costs::SUBSTRING, Term::Occurrences(word.clone(), text_of(&[first, second])));
                for &third in alphabet {
                    let cost =
                        if first == second && second == third { costs::SUBSTRING } else { costs::LONG_SUBSTRING };
                    self.add(cost, Term::Occurrences(word.clone(), text_of(&[first, second, third])));
                }
            }
        }
    }

    fn add_grids(&mut self) {
        for input in [self.task.inputs_of(Kind::Grid), self.task.inputs_of(Kind::Words)].concat() {
            let cells = Sequence::Input(input);
            self.add_list(&cells, 0);
            let summaries = if cells.is_text(self.task) {
                let letters = self.special_letters(&cells).into_iter().map(|code| Summary::Count(code as u8));
                letters.chain([Summary::Length]).collect()
            } else {
                [Fold::Sum, Fold::Xor, Fold::Max, Fold::Min].map(Summary::Fold).to_vec()
            };
            for summary in summaries {
                self.add_list(&Sequence::Rows(summary, input), costs::ROWS_OR_COLUMNS);
                self.add_list(&Sequence::Columns(summary, input), costs::ROWS_OR_COLUMNS);
            }
        }
    }

    /// The letters that the word has in those examples that are wanted.
    fn letters_in(&self, word: &Sequence, is_wanted: impl Fn(&Example) -> bool) -> Vec<i64> {
        let wanted = self.examples.iter().filter(|example| is_wanted(example));
        let letters: BTreeSet<i64> = wanted.filter_map(|example| word.evaluate(&example.data)).flatten().collect();
        letters.into_iter().collect()
    }

    /// The letters that a formula may name one by one.
    fn special_letters(&self, word: &Sequence) -> Vec<i64> {
        let mut letters = self.letters_in(word, |_| true);
        if letters.len() > costs::MAX_ALPHABET {
            letters.retain(|&code| self.task.strings.contains(&text_of(&[code])));
        }
        letters
    }

    /// Questions about one letter of a word, with their costs.
    fn letter_conditions(&self, word: &Sequence, letter: &TermRef) -> Vec<(usize, TermRef)> {
        let is = |code: i64| binary(Binary::Equal, letter, &Arc::new(Term::Letter(code as u8)));
        let mut conditions: Vec<_> =
            self.special_letters(word).into_iter().map(|code| (costs::NAME, is(code))).collect();
        let alphabet = self.letters_in(word, |_| true);
        let letters_of = |text: &String| text.bytes().map(i64::from).filter(|code| alphabet.contains(code)).collect();
        let mut classes: Vec<Vec<i64>> = self.task.strings.iter().map(letters_of).collect();
        // Letters that never occur with one of the results are a class too.
        for result in [0, 1] {
            let seen = self.letters_in(word, |example| example.result == result);
            classes.push(alphabet.iter().copied().filter(|code| !seen.contains(code)).collect());
        }
        for class in classes {
            if !class.is_empty() && class.len() < alphabet.len() {
                conditions.push((costs::LETTER_CLASS, Arc::new(Term::Among(letter.clone(), class))));
            }
        }
        conditions
    }
}

/// Each two of these, in order.
fn pairs(inputs: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (0..inputs.len()).flat_map(move |first| inputs[first + 1..].iter().map(move |&second| (inputs[first], second)))
}
