//! Random expressions, from templates. Few of them raise an exception.
//!
//! In a template, `$` and a letter stand for a random part:
//!
//! - `I`, `B`, `S`: a number, a bool, a string; `i`, `b`, `s`: an iterable of those
//! - `T`: the type that is wanted; `t`: an iterable of it; `L`: a list of it
//! - `U`, `u`, `V`: the same for one other type, which for a list is that of its elements
//! - `C`: a condition of any type; `K`: a small number; `N`: a number that is not negative
//! - `O`: a comparison; `X`: the bounds of a slice; `W`: a constant near an end of 64 bits

use super::{Access, Helper, Type, Writer};

#[rustfmt::skip]
pub const NUMBERS: &[&str] = &[
    "($I + $I)", "($I - $I)", "($I * $K)", "($K - $I)", "($I * $I)", "($I // ($I or 3))", "($I % ($I or -4))",
    "($I // 4)", "($I % 8)", "($I // 7)", "($I % 3)", "($I // -3)", "($I % -5)", "($K ** ($I % 4))", "($I ** 2)",
    "($I & $I)", "($I | $I)", "($I ^ $I)", "($I ^ 5)", "(~$I)", "(-$I)", "($I << ($I % 5))", "($I >> ($I % 70))",
    "(1 << ($I % 9))", "($I >> ($I % 6) & 1)", "($I << 3)", "($I >> 1)", "($I + $B)", "($I and $I)", "($I or $I)",
    "(($I + 2**62) // 2**60)", "abs($I)", "len($V)", "len($S)", "sum($i)", "sum($b)", "int($B)", "int(str($I))",
    "int('1' + '0' * ($I % 4), 2)", "ord(($S + 'z')[0])", "pow($I, $N, $I or 7)", "gcd($I, $I)", "isqrt($N)",
    "bisect_left(sorted($u), $U)", "$V.count($U)", "$S.count($S)", "($V + [$U]).count($U)", "($S + 'ab').index('b')",
    "(list($i) + [0, 1, 2]).index($I % 3)", "$I.bit_length()", "$I.bit_count()", "popcount($N)", "ctz($N)", "xor($i)",
    "mex($i)", "sum(c for c in range($K, $K, $K or 1))", "sum(c[0] * c[-1] for c in combinations($i, 2))",
    "sum(sum(c) * len(c) for c in combinations(list($i)[:5], $I % 4))", "sum(p * 3 - q for p, q in combinations($i, 2))",
    "sum(c[0] - 2 * c[-1] for c in product(list($i)[:3], repeat=$I % 3 + 1))",
    "bisect_left($V, $U)", "bisect_right($V, $U)", "sum($i, $I)", "pow($I, 3, $I or 7)", "($I << ($I % 64) >> 60)",
    "xor(c for c, _ in zip(range($I, $I, $I or 1), 'abcde'))", "xor(c for c, _ in zip(range(a, b, $W), 'abcde'))",
    "xor(c for c, _ in zip(reversed(range($I, $I, $I or 1)), 'abc'))", "xor(reversed(range(a, a + 2)))",
    "xor(c for c, _ in zip(range(a - 3, a, 2), 'abcde'))", "sum(c * d for c, d in enumerate($i, $I % 5))",
    "xor(d for _, d in zip(range(4), range($I, $I, $I or 1)))", "xor(d for _, d in zip(range(4), range(a - 3, a, 2)))",
    "xor(d for d, _ in zip(reversed(range($I, $I, $I or 1)), (c for c in 'abc')))",
    "($I if n < 99 else $W * $W)", "($I if n < 99 else $W + $W - $W)", "($I if n < 99 else (3 << 62) // 0 + -$W)",
    "($I * $I % ($I or 5))", "($I * $I % 1000000007)", "len(set($s))", "len({$I, $I, $I})",
    "max(frozenset($i), default=$I)", "len({frozenset($i), frozenset($i)})", "Counter($s)[$S]",
    "len(Counter($i) & Counter($i))", "len(range($K, $I % 9, $K or 2))", "{($I, $S): 1, ($I, $S): 2}.get(($I, $S), 0)",
    "(dict(zip($s, $i)).get($S) or $I)", "$S.find($S)", "$S.find($S, $I)", "$S.rfind($S)", "lcm($I % 99, $I % -99)",
    "prod(c % 3 + 1 for c in list($i)[:9])", "comb($I % 60, $I % 40)", "factorial($I % 21)", "bisect(sorted($i), $I)",
    "reduce(lambda c, d: c // 2 ^ d, $i, $I)", "reduce(or_, $i, 0)", "next(c for c in count($I % 9, 3) if c > 9)",
    "sum(c[0] - 2 * c[-1] for c in combinations_with_replacement(list($i)[:4], 2))",
];

#[rustfmt::skip]
pub const BOOLS: &[&str] = &[
    "($I $O $I)", "($I $O $K)", "($K $O $I)", "($I $O $I $O $I)", "($U $O $U)", "($U $O $U)", "($S $O $S)",
    "($B and $B)", "($B or $B)", "(not $C)", "bool($I)", "bool($V)", "($B ^ $B)", "($B & $B)", "($U in $u)",
    "($U not in $V)", "($S in $S)", "($I in range($K, $I, $K or 2))", "($I in (1, 2, 5))", "any($b)", "all($b)",
    "any($i)", "$S.startswith($S)", "$S.endswith($S)", "is_prime($N % 1000)", "($I in range($I, $I, $I or 1))",
    "(set($i) $O set($i))", "($S in set($s))", "set($i).isdisjoint($i)", "set($i).issubset($i)",
    "(Counter($s) == Counter($s))", "(dict(zip($i, $u)) == dict(zip($i, $u)))", "(($U if $C else None) is None)",
    "(($I if $C else None) == $I)", "$S.isdigit()", "$S.isalpha()", "$S.isalnum()", "$S.islower()", "$S.isupper()",
];

#[rustfmt::skip]
pub const STRINGS: &[&str] = &[
    "($S + $S)", "($S[:4] * ($I % 4 - 1))", "$S[$X]", "$S[$X]", "($S + 'xy')[$I % 4 - 2]", "str($I)",
    "chr($I % 26 + 97)", "$S[:2].join($s)", "''.join($s)", "f'{a}:{s}{b - 1}'", "($S or $S)", "($S and $S)",
    "$S[$I:$I:$I or 1]", "'|'.join($S.split($S or 'a'))", "'|'.join($S.replace('a', ' ').split())",
    "'|'.join($S.split('a', $K))", "$S[:6].replace($S or 'b', $S[:3])", "$S.replace($S or 'a', 'xy', $K)",
    "$S.strip($S)", "$S.lstrip($S)", "$S.rstrip('1a')", "$S.upper()", "$S.lower()", "$S.ljust($I % 9, '.')",
    "$S.rjust($K)", "str($I).zfill($I % 7)", "bin($I // 2)", "format($I // 2, '06b')", "format($I // 2, 'x')",
    "('%d:%4s:%-3d:%03d%%' % ($I, $S, $I, $I))", "f'{a:03}{s:>5}{b:<4d}{s:*<6}'", "ascii_lowercase[$I % 26]",
    "''.join(c + str(len(list(d))) for c, d in groupby($S))",
    "''.join(c * d for c, d in Counter($S).most_common($I % 4))",
];

#[rustfmt::skip]
pub const LISTS: &[&str] = &[
    "[$U, $U]", "($T + $T)", "($T + [$U] + $T[$X])", "($T[:3] * ($I % 4 - 1))", "$T[$X]", "$T[$X]", "list($u)",
    "list($u)", "list($u)", "sorted($u)", "sorted($u, reverse=$B)", "distinct($u)", "$T.copy()", "($T or $T)",
    "$T[$I:$I:$I or 1]", "$T[1::$I or 1]", "[*$u, $U, *$T]", "list(chain($u, $u))", "list(deque($u))",
    "nlargest($K, list($u))", "nsmallest($K, list($u))", "list(dict(zip($i, $u)).values())",
    "list(filter(lambda c: a < b, $u))", "list(accumulate($u, max))", "[d for _, d in pairwise($u)]",
    "[c for c, _ in groupby($u)]", "[c[-1] for c in permutations($T[:2] + [$U])]",
    "[c[0] for c in permutations($T[:4], $I % 3 + 1)]",
    "[c for _, c in sorted(zip($i, $u), key=lambda c: c[0] % 3, reverse=$B)]",
];

#[rustfmt::skip]
pub const LISTS_OF_NUMBERS: &[&str] = &[
    "divisors($N % 500)", "factors($N % 500)", "digits($N)", "digits($N, $I % 5 + 2)", "sorted(set($i) ^ set($i))",
    "sorted(frozenset($i).union($i) - {$I})", "sorted(set($i).intersection($i))", "list(Counter($i).elements())",
    "list(accumulate([c % 9 for c in $i], initial=$K))", "list(map(len, $s))", "list(map(min, $i, $i))",
    "list(range($K, $I % 9, $K or 1)[$X])", "sorted($i, key=lambda c: c % 4)",
    "[c for c, _ in groupby($i, key=lambda c: c % 2)]",
];

#[rustfmt::skip]
pub const ANY: &[&str] = &[
    "($T if $C else $T)", "($L + [$T])[$I % 2 - 1]", "([$T] + $L)[$I % 3 // 2]", "min($T, $T)", "max($T, $T, $T)",
    "max($t, default=$T)", "min($t, default=$T)", "min($L + [$T])", "($T, $U)[0]", "($U, $T)[-1]",
    "next((c for c in $t if a < b), $T)", "next((c for c in $t), $T)", "[$T, $T][$I % 2]",
    "{1: $T, 2: $T}.get($I % 3, $T)", "(max if $C else min)($T, $T)",
    "max(enumerate($L + [$T]), key=lambda c: c[0] % 3)[1]", "next(iter($t), $T)",
];

/// These raise an exception for some cases.
const FAILING: &[&str] = &["max($L[:n // 2])", "[$T, $T, $T, $T][n]", "($T, 1 // (a % 3))[0]"];

/// An iterator that is passed to one of these must not change anything.
const LAZY: &[&str] = &["accumulate(", "chain(", "filter(", "groupby(", "iter(", "map(", "pairwise("];

const WIDE: &[&str] = &["WIDE", "(2**62)", "(-2**62 - 5)", "9223372036854775807", "(-9223372036854775807 - 1)"];

const CONDITIONS: &[&str] = &["$B", "$B", "$B", "$I", "$S", "$V", "($C and $C)", "($C or $C)", "(not $C)"];
const SLICES: &[&str] = &["$K:", ":$K", "$I:$I", "1:-1", "::-1", "::2", "$K:$K:-1", "$K::$K or 2", ":$I:-2", ":"];
const RANGES: &[&str] = &["range($I % 5)", "range($K, $K)", "range($K, $K, $K or -1)", "reversed(range($K, $K, 2))"];

/// The template with a part for each `$` and its letter.
pub fn filled(template: &str, mut part: impl FnMut(char) -> String) -> String {
    let mut pieces = template.split('$');
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |text, piece| text + &part(piece.chars().next().unwrap()) + &piece[1..])
}

impl Writer {
    /// An expression that needs no brackets around it.
    pub(super) fn value(&mut self, ty: &Type, depth: usize) -> String {
        if self.may_pop && self.one_in(12) {
            self.may_pop = false;
            let popped = "stack.pop()";
            return if *ty == Type::Int { popped.into() } else { format!("({}, {popped})[0]", self.value(ty, depth)) };
        }
        if depth == 0 || self.one_in(8) {
            return self.leaf(ty);
        }
        if self.one_in(6)
            && let Some(call) = self.call(ty, false, depth)
        {
            return call;
        }
        let templates = match ty {
            _ if self.one_in(6) => ANY,
            Type::Int => NUMBERS,
            Type::Bool => BOOLS,
            Type::Str => STRINGS,
            Type::List(element) if **element == Type::Int && self.one_in(6) => LISTS_OF_NUMBERS,
            Type::List(_) => LISTS,
            Type::Pair(first, second) => {
                return format!("({}, {})", self.value(first, depth - 1), self.value(second, depth - 1));
            }
        };
        self.fill(templates, ty, depth - 1)
    }

    pub(super) fn condition(&mut self, depth: usize) -> String {
        if depth == 0 { self.leaf(&Type::Bool) } else { self.fill(CONDITIONS, &Type::Bool, depth - 1) }
    }

    pub(super) fn failing(&mut self, ty: &Type) -> String {
        self.fill(FAILING, ty, 0)
    }

    fn fill(&mut self, templates: &[&str], ty: &Type, depth: usize) -> String {
        let other = if let Type::List(element) = ty { (**element).clone() } else { self.any_type(1) };
        let template = self.pick(templates);
        self.may_pop &= !LAZY.iter().any(|name| template.contains(name));
        filled(template, |letter| self.part(letter, ty, &other, depth))
    }

    pub(super) fn part(&mut self, letter: char, ty: &Type, other: &Type, depth: usize) -> String {
        match letter {
            'I' => self.value(&Type::Int, depth),
            'B' => self.value(&Type::Bool, depth),
            'S' => self.value(&Type::Str, depth),
            'T' => self.value(ty, depth),
            'U' => self.value(other, depth),
            'L' => self.value(&ty.list(), depth),
            'V' => self.value(&other.list(), depth),
            'i' => self.iterable(&Type::Int, depth),
            'b' => self.iterable(&Type::Bool, depth),
            's' => self.iterable(&Type::Str, depth),
            't' => self.iterable(ty, depth),
            'u' => self.iterable(other, depth),
            'C' => self.condition(depth),
            'K' => self.small_number(),
            'N' => format!("abs({})", self.value(&Type::Int, depth)),
            'O' => self.pick(&["==", "!=", "<", "<=", ">", ">="]).into(),
            'X' => self.fill(SLICES, ty, depth),
            'W' => self.pick(WIDE).into(),
            _ => panic!("no template has ${letter}"),
        }
    }

    fn small_number(&mut self) -> String {
        format!("({})", self.below(11) as i64 - 4)
    }

    fn leaf(&mut self, ty: &Type) -> String {
        let variables: Vec<_> =
            self.scope.iter().rev().filter(|variable| variable.ty == *ty).take(5).cloned().collect();
        if let Some(variable) = self.pick_if_any(variables).filter(|_| !self.one_in(4)) {
            let is_copied = matches!(variable.access, Access::Changed | Access::Copied);
            return variable.name + if is_copied { "[:]" } else { "" };
        }
        match ty {
            Type::Int => self.small_number(),
            Type::Bool => self.pick(&["True", "False", "(a < b)", "(a % 2 == 0)"]).into(),
            Type::Str => self.pick(&["''", "'a'", "'b'", "'ab'", "'aBa1'"]).into(),
            Type::List(element) => {
                let elements: Vec<String> = (0..=self.below(3)).map(|_| self.leaf(element)).collect();
                format!("[{}]", elements.join(", "))
            }
            Type::Pair(first, second) => format!("({}, {})", self.leaf(first), self.leaf(second)),
        }
    }

    /// A call of an earlier function. Only the functions under test call others, which keeps the work small.
    fn call(&mut self, result: &Type, is_generator: bool, depth: usize) -> Option<String> {
        let fits = |helper: &&Helper| helper.result == *result && helper.is_generator == is_generator;
        let callable = if self.current.is_some() { &self.helpers[..self.helpers.len().min(3)] } else { &self.helpers };
        let helper = self.pick_if_any(callable.iter().filter(fits).cloned().collect())?;
        let arguments: Vec<String> =
            helper.parameters.iter().map(|ty| self.value(ty, depth.saturating_sub(1))).collect();
        Some(format!("{}({})", helper.name, arguments.join(", ")))
    }

    pub(super) fn iterable(&mut self, item: &Type, depth: usize) -> String {
        if self.one_in(4)
            && let Some(call) = self.call(item, true, depth)
        {
            return call;
        }
        match (self.below(5), item) {
            (0 | 1, _) if depth > 0 => self.comprehension(item, depth - 1),
            (2 | 3, Type::Pair(first, second)) => {
                let depth = depth.saturating_sub(1);
                if **first == Type::Int && self.one_in(2) {
                    return format!("enumerate({}, {})", self.iterable(second, depth), self.small_number());
                }
                let function = self.pick(&["zip", "zip", "product"]);
                format!("{function}({}, {})", self.stored(first, depth), self.stored(second, depth))
            }
            _ => self.stored(item, depth.min(1)),
        }
    }

    /// An iterable that runs no code on the way.
    fn stored(&mut self, item: &Type, depth: usize) -> String {
        let row = match item {
            Type::Int if self.one_in(2) => return self.fill(RANGES, item, 0),
            Type::Str if self.one_in(2) => self.value(item, depth),
            _ => self.value(&item.list(), depth),
        };
        if self.one_in(5) { format!("reversed({row})") } else { row }
    }

    /// `for NAMES in ITERABLE`, which declares the names.
    pub(super) fn for_clause(&mut self, depth: usize) -> String {
        if self.one_in(3) {
            let types = [self.any_type(0), self.any_type(1)];
            let items = self.iterable(&Type::Pair(Box::new(types[0].clone()), Box::new(types[1].clone())), depth);
            let [first, second] = types.each_ref().map(|ty| self.declare(ty, Access::ReadOnly));
            return format!("for {first}, {second} in {items}");
        }
        let ty = self.any_type(1);
        let items = self.iterable(&ty, depth);
        format!("for {} in {items}", self.declare(&ty, Access::ReadOnly))
    }

    fn comprehension(&mut self, item: &Type, depth: usize) -> String {
        self.scoped(|this| {
            let mut clauses = this.for_clause(depth);
            let may_pop = std::mem::take(&mut this.may_pop);
            if this.one_in(4) {
                clauses += &format!(" {}", this.for_clause(0));
            }
            if this.one_in(3) {
                clauses += &format!(" if {}", this.condition(2));
            }
            let element = this.value(item, depth.max(1));
            this.may_pop = may_pop;
            if this.one_in(3) { format!("[{element} {clauses}]") } else { format!("({element} {clauses})") }
        })
    }
}
