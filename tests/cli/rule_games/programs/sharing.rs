//! A program whose loops name long lists and strings in many ways. Python copies none of them.

use super::{Program, Type, Writer};

const LENGTH: usize = 4000;
const ROUNDS: usize = 2000;

const DEFINITIONS: &str = "\
ys = xs[1:]
t = s[1:]
grid = [xs, ys]
words = [s, t]
cube = [grid, grid[::-1]]
both = (ys, t)
def row_of(i):
    if i % 3 == 0:
        return xs
    return grid[i % 2]
@cache
def tail(i):
    return xs[i:]
def length_of(first, second, i):
    if i % 2:
        first, second = second, first
    return len(first) - 2 * len(second)
";

const OWN_LISTS: [&str; 4] = ["own = xs[2:]", "spare = xs[3:]", "built = [xs[4:]]", "built.append(xs[5:])"];

impl Program {
    /// A function for each way, with one case. One copy in each round would take more than [`Program::SHARING_BYTES`].
    pub fn sharing(seed: u64) -> Program {
        const WAYS: usize = 11;
        let mut writer = Writer::new(seed);
        writer.text += DEFINITIONS;
        for which in 0..2 * WAYS {
            writer.indented(&format!("def test{which}():"), |this| {
                OWN_LISTS.iter().for_each(|line| this.line(line));
                this.line("total = len(own) + len(spare) + len(built)");
                this.line("last = xs");
                this.indented(&format!("for i in range({ROUNDS}):"), |this| {
                    this.name_rows(which % WAYS, which >= WAYS)
                });
                this.line("return str(total + len(last))");
            });
        }
        writer.answer(2 * WAYS);
        let rest = format!("0 0 {LENGTH} {} {}", "7 ".repeat(LENGTH), "x".repeat(LENGTH));
        Program { text: writer.text, cases: (0..2 * WAYS).map(|which| format!("{which} {rest}")).collect() }
    }

    pub const SHARING_BYTES: usize = LENGTH * ROUNDS / 4;
}

impl Writer {
    fn name_rows(&mut self, way: usize, may_be_string: bool) {
        let ty = if may_be_string && self.one_in(2) { Type::Str } else { Type::Int.list() };
        let [a, b, c, d] = [(); 4].map(|()| self.place(&ty, 2));
        let (rows, list) = (self.place(&ty.list(), 1), self.place(&Type::Int.list(), 2));
        let lines = match way {
            0 => format!("x = {a}\ny = {b}"),
            1 => format!("if i % 2:\n    x = {a}\nelse:\n    x = {b}\ny = x"),
            2 => format!("x = y = {a}\nif i % 3:\n    x = {b}"),
            3 => format!("x, y = {a}, {b}\nif i % 3:\n    x, y = y, x"),
            4 => format!("x, y = ({a}, {b}) if i % 2 else ({c}, {d})"),
            5 => format!("x, y = {rows}"),
            6 => format!("for z in ({a}, {b}):\n    total += len(z)\nx = y = {c}"),
            7 => format!("for j, z in enumerate({rows}):\n    total += j * len(z)\nx = y = {c}"),
            8 => format!("x = last\nlast = {list}\ny = tail(i % 2)"),
            9 => "own, spare = spare, own\nx, y = own, spare".into(),
            _ => format!("total += length_of({list}, ys, i) + len({a})\nx, y = both"),
        };
        lines.lines().for_each(|line| self.line(line));
        self.line("total = (total * 3 + len(x) - 2 * len(y)) % 1000003");
    }

    /// An expression that gives a list or a string which is there already.
    fn place(&mut self, ty: &Type, depth: usize) -> String {
        let is_row = *ty == Type::Str || *ty == Type::Int.list();
        let name = self.pick(match ty {
            Type::Str => &["s", "t", "both[1]"][..],
            _ if is_row => &["xs", "ys", "own", "both[0]"],
            _ if *ty == Type::Str.list() => &["words"],
            _ => &["grid", "built", "cube[i % 2]"],
        });
        if depth == 0 {
            return name.into();
        }
        let [first, second] = [(); 2].map(|()| self.place(ty, depth - 1));
        match self.below(if is_row { 8 } else { 3 }) {
            0 => format!("({first} if i % 2 else {second})"),
            1 => format!("({first}, {second})[i % 2]"),
            2 => format!("[{first}, {second}][i % 3 % 2]"),
            3 => format!("({name} or {first})"),
            4 => format!("({first} if i % 5 else {})", if *ty == Type::Str { "''" } else { "[]" }),
            5 if *ty != Type::Str => "row_of(i)".into(),
            _ => format!("{}[i % 2]", self.place(&ty.list(), depth - 1)),
        }
    }
}
