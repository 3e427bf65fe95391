//! Where the search starts: the terms that come straight from the inputs, and the lists worth going through.

use super::operation::{Binary, Unary};
use super::sequence::{Fold, Sequence, Summary, View};
use super::task::{Example, Kind, Task};
use super::term::{Shared, Term, Zipped, binary, count_of, fold_of, number, unary};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The cost of reading an input, or an element.
pub const NAME_COST: usize = 2;

/// With more letters than this, no letter is special unless the rule or the examples say so.
const SMALL_ALPHABET: usize = 4;

/// Ways to look at a list of numbers, with their costs.
const NUMBER_VIEWS: [(&[View], usize); 20] = [
    (&[], 0),
    (&[View::Sorted], 2),
    (&[View::EvenPlaces], 4),
    (&[View::OddPlaces], 4),
    (&[View::WithoutFirst], 3),
    (&[View::WithoutLast], 3),
    (&[View::Distinct], 3),
    (&[View::Sorted, View::Runs], 3),
    (&[View::Reversed], 4),
    (&[View::Gaps], 4),
    (&[View::Runs], 4),
    (&[View::Sorted, View::Gaps], 5),
    (&[View::Reversed, View::EvenPlaces], 5),
    (&[View::Reversed, View::OddPlaces], 5),
    (&[View::Sorted, View::Reversed, View::EvenPlaces], 5),
    (&[View::Sorted, View::Reversed, View::OddPlaces], 5),
    (&[View::Sorted, View::EvenPlaces], 6),
    (&[View::Distinct, View::FromZero, View::Gaps], 6),
    (&[View::FromZero, View::Gaps, View::Reversed, View::EvenPlaces], 6),
    (&[View::Sorted, View::FromZero, View::Gaps, View::Reversed, View::EvenPlaces], 7),
];

/// Ways to look at a word, with their costs.
const WORD_VIEWS: [(&[View], usize); 9] = [
    (&[], 0),
    (&[View::EvenPlaces], 3),
    (&[View::OddPlaces], 3),
    (&[View::Sorted, View::Runs], 3),
    (&[View::Runs], 3),
    (&[View::Reversed], 4),
    (&[View::WithoutFirst], 4),
    (&[View::WithoutLast], 4),
    (&[View::Codes], 5),
];

/// The start of the search for one task.
#[derive(Clone, Default)]
pub struct Atoms {
    /// Terms of the whole case, with their costs.
    pub terms: Vec<(usize, Shared)>,
    /// Terms that easier questions have pointed to.
    pub hints: Vec<Shared>,
    pub comprehensions: Vec<Start>,
}

/// Lists to go through, and the terms that a comprehension over them starts from.
#[derive(Clone)]
pub struct Start {
    pub over: Zipped,
    pub cost: usize,
    /// Terms of the current element, with their costs.
    pub elements: Vec<(usize, Shared)>,
    /// Terms that are the same for all elements.
    pub outer: Vec<(usize, Shared)>,
}

/// The atoms of a task. The examples show which letters occur, and which lists have one length.
pub fn of(task: &Task, examples: &[Example]) -> Atoms {
    let mut maker = Maker { task, examples, atoms: Atoms::default(), scalars: constants(task) };
    maker.add_numbers();
    maker.add_lists();
    maker.add_words();
    maker.add_grids();
    maker.atoms
}

fn constants(task: &Task) -> Vec<(usize, Shared)> {
    let small = [(1, 1), (2, 1), (3, 2), (4, 3), (5, 5), (6, 5), (7, 6), (8, 6), (9, 7), (10, 7)];
    let mentioned = task.numbers.iter().filter(|&&value| value > 4).map(|&value| (value, 4));
    small.into_iter().chain(mentioned).map(|(value, cost)| (cost, number(value))).collect()
}

struct Maker<'a> {
    task: &'a Task,
    examples: &'a [Example],
    atoms: Atoms,
    /// The constants and the inputs that are single numbers.
    scalars: Vec<(usize, Shared)>,
}

impl Maker<'_> {
    fn add(&mut self, cost: usize, term: Term) {
        self.atoms.terms.push((cost, Arc::new(term)));
    }

    /// The numbers, and the least, the greatest and the distance of each two: many games do not mind their order.
    fn add_numbers(&mut self) {
        let read = |input: usize| Arc::new(Term::Input(input));
        let numbers = self.task.inputs_of(Kind::Number);
        let flags = self.task.inputs_of(Kind::Flag);
        self.scalars.extend(numbers.iter().chain(&flags).map(|&input| (NAME_COST, read(input))));
        for &input in &numbers {
            let neighbours = [Binary::Add, Binary::Subtract].map(|step| binary(step, &read(input), &number(1)));
            self.scalars.extend(neighbours.map(|neighbour| (NAME_COST + 2, neighbour)));
        }
        self.atoms.terms.extend(self.scalars.clone());
        for (first, second) in pairs(&numbers) {
            let with = |operation: Binary| binary(operation, &read(first), &read(second));
            let distance = unary(Unary::Abs, &with(Binary::Subtract));
            self.atoms.terms.extend([(5, with(Binary::Min)), (5, with(Binary::Max)), (5, distance)]);
            self.scalars.push((5, with(Binary::Add)));
            self.atoms.terms.push((5, with(Binary::Add)));
        }
        if let [a, b, c, ..] = numbers[..] {
            for operation in [Binary::Add, Binary::Xor, Binary::Min, Binary::Max] {
                self.atoms.terms.push((8, binary(operation, &binary(operation, &read(a), &read(b)), &read(c))));
            }
        }
    }

    fn add_lists(&mut self) {
        let lists = self.task.inputs_of(Kind::List);
        for &input in &lists {
            self.add_views(&Sequence::Input(input), 0);
        }
        for (first, second) in pairs(&lists) {
            self.add_pair(first, second);
            let joined = Sequence::Joined(first, second);
            self.add_list(&joined, 4);
            self.add_list(&joined.view(View::Sorted).view(View::Runs), 6);
        }
        if let [a, b, c, ..] = lists[..] {
            self.add_comprehension([a, b, c].map(Sequence::Input).to_vec(), 1);
        }
    }

    /// Two lists or two words, side by side.
    fn add_pair(&mut self, first: usize, second: usize) {
        let first = Sequence::Input(first);
        let second = Sequence::Input(second);
        self.add(4, Term::Same(first.clone(), second.clone()));
        self.add(6, Term::Same(first.clone(), second.view(View::Reversed)));
        self.add_comprehension(vec![first.clone(), second.clone()], 0);
        self.add_comprehension(vec![first, second.view(View::Reversed)], 5);
    }

    fn add_views(&mut self, list: &Sequence, cost: usize) {
        let is_text = list.is_text(self.task);
        let views: &[(&[View], usize)] = if is_text { &WORD_VIEWS } else { &NUMBER_VIEWS };
        for (steps, view_cost) in views {
            let viewed = steps.iter().fold(list.clone(), |inner, &step| inner.view(step));
            self.add_list(&viewed, cost + view_cost);
        }
        self.add(cost + 6, Term::Same(list.clone(), list.view(View::Reversed)));
        self.add_comprehension(vec![list.view(View::WithoutLast), list.view(View::WithoutFirst)], cost + 3);
        self.add_comprehension(vec![list.clone(), list.view(View::Reversed)], cost + 4);
    }

    /// What can be said of a list without a comprehension, and the start of comprehensions over it.
    fn add_list(&mut self, list: &Sequence, cost: usize) {
        use View::{EvenPlaces, OddPlaces, Reversed, WithoutFirst, WithoutLast};
        // The length and the ends of a slice are better said without it.
        let is_slice =
            matches!(list, Sequence::View(EvenPlaces | OddPlaces | Reversed | WithoutFirst | WithoutLast, _));
        let own_cost = if is_slice { cost + 5 } else { cost };
        self.add(own_cost + 3, Term::Length(list.clone()));
        self.add_comprehension(vec![list.clone()], cost);
        let over: Zipped = Arc::new([list.clone()]);
        let element = Arc::new(Term::Element(0));
        let at = |index: i64| Arc::new(Term::At(list.clone(), index));
        if list.is_text(self.task) {
            self.add(own_cost + 5, Term::Binary(Binary::Equal, at(0), at(-1)));
            for (letter_cost, is_letter) in self.letter_conditions(list, &element) {
                self.atoms.terms.push((cost + letter_cost + 1, count_of(&over, &is_letter)));
            }
            for end in [at(0), at(-1)] {
                let conditions = self.letter_conditions(list, &end);
                self.atoms.terms.extend(conditions.into_iter().map(|(own, condition)| (own_cost + own + 3, condition)));
            }
            return;
        }
        for (index, index_cost) in [(0, 4), (-1, 4), (1, 6), (-2, 6)] {
            self.atoms.terms.push((own_cost + index_cost, at(index)));
        }
        for (fold, fold_cost) in Fold::COSTS {
            self.atoms.terms.push((cost + fold_cost + NAME_COST, fold_of(fold, list)));
        }
        for extreme in [Fold::Min, Fold::Max] {
            let is_extreme = binary(Binary::Equal, &element, &fold_of(extreme, list));
            let count = count_of(&over, &is_extreme);
            // Twice a part against the whole: is it a majority?
            let twice = |part: &Shared| binary(Binary::Multiply, &number(2), part);
            self.atoms.terms.extend([
                (cost + 6, twice(&fold_of(extreme, list))),
                (cost + 8, twice(&count)),
                (cost + 6, count),
            ]);
            self.add(cost + 7, Term::FirstPlace(over.clone(), is_extreme));
        }
    }

    fn add_comprehension(&mut self, over: Vec<Sequence>, cost: usize) {
        let mut elements = Vec::new();
        let mut outer = self.scalars.clone();
        let element = |list: usize| Arc::new(Term::Element(list));
        for (place, list) in over.iter().enumerate() {
            if list.is_text(self.task) {
                elements.extend(self.letter_conditions(list, &element(place)));
            } else {
                elements.push((NAME_COST, element(place)));
            }
        }
        match &over[..] {
            [list] if !list.is_text(self.task) => {
                let folds = [(4, Fold::Min), (4, Fold::Max), (5, Fold::Sum), (5, Fold::Xor)];
                outer.extend(folds.map(|(cost, fold)| (cost, fold_of(fold, list))));
            }
            [list, _] if list.is_text(self.task) => elements.push((2, binary(Binary::Equal, &element(0), &element(1)))),
            [_, _] => {
                let distance = unary(Unary::Abs, &binary(Binary::Subtract, &element(0), &element(1)));
                elements.push((5, distance));
            }
            _ => {}
        }
        elements.push((4, Arc::new(Term::Place)));
        self.atoms.comprehensions.push(Start { over: over.into(), cost, elements, outer });
    }

    fn add_words(&mut self) {
        let words = self.task.inputs_of(Kind::Word);
        for &input in &words {
            let word = Sequence::Input(input);
            let spellings: BTreeSet<_> = self.examples.iter().map(|example| &example.data[input]).collect();
            if spellings.len() <= SMALL_ALPHABET {
                for spelling in spellings {
                    self.add(NAME_COST, Term::Same(word.clone(), Sequence::Literal(text_of(&spelling.numbers()))));
                }
                continue;
            }
            self.add_views(&word, 0);
            self.add(6, Term::Length(word.view(View::Distinct)));
            let alphabet = self.letters_in(&word, |_| true);
            if alphabet.len() <= SMALL_ALPHABET {
                self.add_substrings(&word, &alphabet);
            }
            if alphabet.len() > 2 && alphabet.iter().all(|&code| (code as u8).is_ascii_digit()) {
                self.add_views(&word.view(View::Digits), 1);
            }
        }
        for (first, second) in pairs(&words) {
            self.add_pair(first, second);
        }
    }

    fn add_substrings(&mut self, word: &Sequence, alphabet: &[i64]) {
        for &first in alphabet {
            self.add(6, Term::Occurrences(word.clone(), text_of(&[first; 3])));
            for &second in alphabet {
                self.add(6, Term::Occurrences(word.clone(), text_of(&[first, second])));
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
                self.add_list(&Sequence::Rows(summary, input), 1);
                self.add_list(&Sequence::Columns(summary, input), 1);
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
        if letters.len() > SMALL_ALPHABET {
            letters.retain(|&code| self.task.strings.contains(&text_of(&[code])));
        }
        letters
    }

    /// Questions about one letter of a word, with their costs.
    fn letter_conditions(&self, word: &Sequence, letter: &Shared) -> Vec<(usize, Shared)> {
        let is = |code: i64| binary(Binary::Equal, letter, &Arc::new(Term::Letter(code as u8)));
        let mut conditions: Vec<_> = self.special_letters(word).into_iter().map(|code| (NAME_COST, is(code))).collect();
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
                conditions.push((NAME_COST + 1, Arc::new(Term::Among(letter.clone(), class))));
            }
        }
        conditions
    }
}

/// Each two of these, in order.
fn pairs(inputs: &[usize]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (place, &first) in inputs.iter().enumerate() {
        pairs.extend(inputs[place + 1..].iter().map(|&second| (first, second)));
    }
    pairs
}

/// The word that has these codes.
pub fn text_of(codes: &[i64]) -> String {
    codes.iter().map(|&code| char::from(code as u8)).collect()
}
