//! Lists that are made from the fields: prefixes, halves, counts, unpaired elements, the runs of a letter, records in
//! another order, parts of a grid, and divisors.

use super::super::search::{Input, Kind, costs, quoted};
use super::Builder;
use crate::lang::tree::{ExpressionKind, Operator};
use crate::lang::walk::Node;

const WITHOUT_EQUAL_ENDS: &str = "(items):
    start = 0
    while 2 * start + 1 < len(items) and items[start] == items[-1 - start]:
        start += 1
    return items[start:len(items) - start]";

/// `{}` stands for the result, as a list or as a word.
const WITHOUT_EQUAL_NEIGHBOURS: &str = "(items):
    stack = []
    for item in items:
        if stack and stack[-1] == item:
            stack.pop()
        else:
            stack.append(item)
    return {}";

impl Builder<'_> {
    pub(super) fn add_lists(&mut self) {
        for kind in [Kind::List, Kind::Word] {
            let lists = self.given_of(kind);
            for (place, list) in lists.iter().enumerate() {
                if kind == Kind::Word {
                    self.add_letters(list)
                } else {
                    self.add_prefixes(list)
                }
                if kind == Kind::List && lists.len() == 1 {
                    self.add_halves(list);
                    self.add_seconds(list);
                    self.add_partners(list);
                    self.add_histogram(list);
                }
                self.add_unpaired(list);
                lists[place + 1..].iter().for_each(|other| self.add_pair(list, other));
            }
        }
        for grid in [self.given_of(Kind::Grid), self.given_of(Kind::Words)].concat() {
            self.add_parts_of_grid(&grid);
        }
        if self.rule_divides() {
            self.given_of(Kind::Number).iter().for_each(|number| self.add_divisors(number));
        }
    }

    fn add_prefixes(&mut self, list @ Input { name, magnitude, longest, .. }: &Input) {
        let sums = self.step(&self.name_for("prefix_sums", list), &format!("list(accumulate({name}))"), &[]);
        self.offer(&sums, costs::PREFIX_SUMS, magnitude * longest, &[name]);
        let [x, y] = self.loop_names(["x", "y"]);
        let odd =
            self.step(&self.name_for("odd_so_far", list), &format!("list(accumulate({x} % 2 for {x} in {name}))"), &[]);
        self.offer(&odd, costs::OTHER_PREFIXES, *longest, &[]);
        let xor = format!("lambda {x}, {y}: {x} ^ {y}");
        for (wanted, function) in [("prefix_max", "max"), ("prefix_min", "min"), ("prefix_xor", &xor)] {
            let prefixes =
                self.step(&self.name_for(wanted, list), &format!("list(accumulate({name}, {function}))"), &[]);
            self.offer(&prefixes, costs::OTHER_PREFIXES, 2.0 * magnitude, &[name]);
        }
    }

    /// A player can often answer each move by its twin. What counts is then the elements that have none.
    fn add_unpaired(&mut self, list: &Input) {
        let as_given = if list.is_text() { "\"\".join(stack)" } else { "stack" };
        let neighbours = self.helper(
            "cancel_neighbours",
            "what is left when equal neighbours cancel",
            &WITHOUT_EQUAL_NEIGHBOURS.replace("{}", as_given),
        );
        let ends = self.helper("cancel_ends", "what is left when equal ends cancel", WITHOUT_EQUAL_ENDS);
        let sorted =
            if list.is_text() { format!("\"\".join(sorted({}))", list.name) } else { format!("sorted({})", list.name) };
        for (wanted, helper, argument) in
            [("unpaired", &neighbours, &sorted), ("reduced", &neighbours, &list.name), ("middle", &ends, &list.name)]
        {
            let unpaired = self.call(&self.name_for(wanted, list), helper, argument, &[]);
            self.offer(&unpaired, costs::UNPAIRED, list.magnitude, &[]);
        }
    }

    /// The second element from each end, also after sorting. A list of one has only that.
    fn add_seconds(&mut self, Input { name, magnitude, .. }: &Input) {
        let sorted = format!("sorted({name})");
        for (wanted, code) in [
            ("next_to_first", format!("{name}[:2][-1]")),
            ("next_to_last", format!("{name}[-2:][0]")),
            ("second_least", format!("{sorted}[:2][-1]")),
            ("second_greatest", format!("{sorted}[-2:][0]")),
        ] {
            let second = self.step(wanted, &code, &[]);
            self.offer(&second, costs::SECOND, *magnitude, &[]);
        }
    }

    /// The two halves of the sorted list, whose ends are its medians.
    fn add_halves(&mut self, Input { name, magnitude, .. }: &Input) {
        let lower = self.step("lower_half", &format!("sorted({name})[:(len({name}) + 1) // 2]"), &[]);
        let upper = self.step("upper_half", &format!("sorted({name})[len({name}) // 2:]"), &[]);
        self.offer(&lower, costs::HALF, *magnitude, &[]);
        self.offer(&upper, costs::HALF, *magnitude, &[&lower.name]);
    }

    /// For each different number: how often it occurs, and how often the next one does, or the one that makes up a field.
    fn add_partners(&mut self, Input { name, longest, .. }: &Input) {
        let [x] = self.loop_names(["x"]);
        let counter = self.step("count_of", &format!("Counter({name})"), &[]);
        let counts_of = |value: &str| format!("[{}[{value}] for {x} in distinct({name})]", counter.name);
        let counts = self.step("counts", &counts_of(&x), &[&counter]);
        self.offer(&counts, costs::PARTNERS, *longest, &[]);
        let is_free = |number: &Input| {
            self.problem.layout.field_named(&number.name).is_some_and(|field| !self.problem.layout.is_count(field))
        };
        let complements =
            self.given_of(Kind::Number).into_iter().filter(is_free).map(|number| format!("{} - {x}", number.name));
        for partner in Vec::from_iter(complements.take(1).chain([format!("{x} + 1")])) {
            let partners = self.step("partners", &counts_of(&partner), &[&counter]);
            self.offer(&partners, costs::PARTNERS, *longest, &[&counts.name]);
        }
    }

    /// For bounds such as `a=1..n`: how often each of those numbers occurs, and how many elements are at most it.
    fn add_histogram(&mut self, Input { name, longest, .. }: &Input) {
        let (layout, bounds) = (&self.problem.layout, &self.problem.bounds);
        let Some(bound) = layout.field_named(name).map(|field| &bounds.fields[field]) else { return };
        if bound.is_distinct || !bound.high.fields().iter().any(|&field| layout.is_count(field)) {
            return;
        }
        let [x] = self.loop_names(["x"]);
        let counter = self.step("occurrences", &format!("Counter({name})"), &[]);
        let values = format!("range({}, {} + 1)", layout.show(&bound.low), layout.show(&bound.high));
        let histogram = self.step("histogram", &format!("[{}[{x}] for {x} in {values}]", counter.name), &[&counter]);
        let at_most = self.step("at_most", &format!("list(accumulate({}))", histogram.name), &[&histogram]);
        self.offer(&histogram, costs::HISTOGRAM, *longest, &[]);
        self.offer(&at_most, costs::HISTOGRAM, *longest, &[]);
    }

    /// For a word of a few letters: where each is, and how long its runs are. Two are often a step up and a step down.
    fn add_letters(&mut self, word @ Input { name, longest, .. }: &Input) {
        let field = self.problem.layout.field_named(name).map(|field| &self.problem.bounds.fields[field]);
        let letters =
            field.and_then(|bound| bound.letters.as_deref()).filter(|letters| letters.len() <= costs::MAX_ALPHABET);
        let [c, i, run] = self.loop_names(["c", "i", "run"]);
        let Some(letters) = letters else {
            let places = self.step(&self.name_for("letters", word), &format!("[ord({c}) % 32 for {c} in {name}]"), &[]);
            for extreme in ["min", "max"] {
                let prefixes = self.step(
                    &format!("prefix_{extreme}"),
                    &format!("list(accumulate({}, {extreme}))", places.name),
                    &[&places],
                );
                self.offer(&prefixes, costs::OTHER_PREFIXES, u8::MAX.into(), &[]);
            }
            return self.offer(&places, costs::OTHER_PREFIXES, u8::MAX.into(), &[]);
        };
        for &letter in letters {
            let suffix =
                if letter.is_ascii_alphanumeric() { format!("_of_{}", char::from(letter)) } else { String::new() };
            let letter = quoted(&char::from(letter).to_string());
            let runs = format!("[len(list({run})) for {c}, {run} in groupby({name}) if {c} == {letter}]");
            let runs = self.step(&format!("runs{suffix}"), &runs, &[]);
            self.offer(&runs, costs::RUNS_OF_A_LETTER, *longest, &[]);
            let places = self.step(
                &format!("places{suffix}"),
                &format!("[{i} for {i}, {c} in enumerate({name}) if {c} == {letter}]"),
                &[],
            );
            self.offer(&places, costs::PLACES_OF_A_LETTER, *longest, &[]);
        }
        if let &[up, _] = letters {
            let up = quoted(&char::from(up).to_string());
            let signs = self.step("signs", &format!("[1 if {c} == {up} else -1 for {c} in {name}]"), &[]);
            self.offer(&signs, costs::SIGNS, 1.0, &[]);
            let balances = self.step("balances", &format!("list(accumulate({}))", signs.name), &[&signs]);
            self.offer(&balances, costs::PREFIX_SUMS, *longest, &[]);
        }
    }

    fn add_pair(&mut self, first: &Input, second: &Input) {
        let (a, b) = (&first.name, &second.name);
        let magnitude = first.magnitude.max(second.magnitude);
        let [x, i] = self.loop_names(["x", "i"]);
        let others = self.step(&format!("in_{b}"), &format!("set({b})"), &[]);
        let common = format!("[{x} for {x} in {a} if {x} in {}]", others.name);
        let common =
            self.step("shared", &if first.is_text() { format!("\"\".join({common})") } else { common }, &[&others]);
        self.offer(&common, costs::COMMON_ELEMENTS, magnitude, &[]);

        let length_of = |name: &str| {
            self.problem.layout.field_named(name).map(|field| self.problem.layout.fields[field].shape.length())
        };
        if first.is_text() || length_of(a) != length_of(b) {
            return;
        }
        for key in
            [format!("{a}[{i}] + {b}[{i}]"), format!("{a}[{i}] - {b}[{i}]"), format!("{a}[{i}]"), format!("{b}[{i}]")]
        {
            let order =
                self.step("order", &format!("sorted(range(len({a})), key=lambda {i}: {key}, reverse=True)"), &[]);
            let [firsts, seconds] = [a, b].map(|list| {
                self.step(&format!("{list}_in_order"), &format!("[{list}[{i}] for {i} in {}]", order.name), &[&order])
            });
            self.offer(&firsts, costs::SORTED_BY_KEY, magnitude, &[]);
            self.offer(&seconds, costs::SORTED_BY_KEY, magnitude, &[&firsts.name]);
        }
    }

    fn add_parts_of_grid(&mut self, grid: &Input) {
        let [i, j, row, x] = self.loop_names(["i", "j", "row", "x"]);
        for summary in if grid.is_text() { &["len"][..] } else { &["len", "sum", "max", "min"] } {
            let of_rows =
                self.step(&format!("row_{summary}s"), &format!("[{summary}({row}) for {row} in {}]", grid.name), &[]);
            self.offer(&of_rows, costs::OF_EACH_ROW, grid.magnitude * grid.longest, &[]);
        }
        let cells = format!("{x} for {i}, {row} in enumerate({}) for {j}, {x} in enumerate({row})", grid.name);
        for (wanted, condition) in [
            ("light_cells", format!("({i} + {j}) % 2 == 0")),
            ("dark_cells", format!("({i} + {j}) % 2 == 1")),
            ("diagonal", format!("{i} == {j}")),
            ("other_diagonal", format!("{i} + {j} == len({row}) - 1")),
        ] {
            let part = if grid.is_text() {
                format!("\"\".join({cells} if {condition})")
            } else {
                format!("[{cells} if {condition}]")
            };
            let part = self.step(wanted, &part, &[]);
            self.offer(&part, costs::PART_OF_GRID, grid.magnitude, &[]);
        }
    }

    fn add_divisors(&mut self, number @ Input { name, magnitude, .. }: &Input) {
        let divisors = self.step(&self.name_for("proper_divisors", number), &format!("divisors({name})[:-1]"), &[]);
        self.offer(&divisors, costs::DIVISORS, *magnitude, &[]);
    }

    /// Whether the rule asks what divides a number.
    fn rule_divides(&self) -> bool {
        let takes_remainder = |node: Node| {
            matches!(node, Node::Expression(value) if matches!(&value.kind,
                ExpressionKind::Binary(Operator::Modulo, _, divisor) if matches!(divisor.kind, ExpressionKind::Local(_))))
        };
        let mut functions = self.problem.rule_game().into_iter().flat_map(|game| &game.file.program().functions);
        functions.any(|function| {
            function.uses.builtins.contains("divisors") || Node::all_in(&function.body).any(takes_remainder)
        })
    }
}
