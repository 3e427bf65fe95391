//! A program that tries every template once. Each of its parts has an effect, and its numbers come from the input,
//! which goes to the ends of 64 bits.

use super::expressions::{ANY, BOOLS, LISTS, LISTS_OF_NUMBERS, NUMBERS, STRINGS, filled};
use super::{Program, Type, Writer};

const EDGES: [i64; 6] = [i64::MIN, -3, -1, 2, i64::MAX - 1, i64::MAX];
/// The first, second and third number of a template.
const OPERANDS: [&str; 3] = ["a", "b", "(xs + [b])[0]"];
const SMALL_CASES: usize = 12;

impl Program {
    /// With seed 0, a part that may have any type is a number.
    pub fn probes(seed: u64) -> Program {
        let mut writer = Writer::new(seed);
        let mut probes = Vec::new();
        for templates in [NUMBERS, BOOLS, STRINGS, LISTS, LISTS_OF_NUMBERS, ANY] {
            for &template in templates {
                let other = if seed == 0 || templates == LISTS_OF_NUMBERS { Type::Int } else { writer.any_type(1) };
                let ty = match templates {
                    NUMBERS => Type::Int,
                    BOOLS => Type::Bool,
                    STRINGS => Type::Str,
                    ANY => other.clone(),
                    _ => other.list(),
                };
                probes.push((template, ty, other));
            }
        }
        probes.dedup_by_key(|(template, ..)| *template);
        let mut cases = Vec::new();
        for (which, (template, ty, other)) in probes.iter().enumerate() {
            writer.indented(&format!("def test{which}():"), |this| this.probe(template, ty, other));
            cases.extend((0..SMALL_CASES).map(|_| writer.case(which)));
            for (a, b) in EDGES.into_iter().flat_map(|a| EDGES.map(|b| (a, b))) {
                let list: Vec<String> = (0..2 + writer.below(6)).map(|_| writer.pick(&EDGES).to_string()).collect();
                cases.push(format!("{which} {a} {b} {} {} abB1", list.len(), list.join(" ")));
            }
        }
        writer.answer(probes.len());
        Program { text: writer.text, cases }
    }
}

impl Writer {
    /// Each part is popped from a list of its own. The result tells how often that was done.
    fn probe(&mut self, template: &str, ty: &Type, other: &Type) {
        let mut stacks = Vec::new();
        let mut numbers = OPERANDS.iter().cycle();
        let expression = filled(template, |letter| {
            let part = match letter {
                'I' | 'N' => Type::Int,
                'B' | 'C' => Type::Bool,
                'S' => Type::Str,
                'T' => ty.clone(),
                'U' => other.clone(),
                'i' => Type::Int.list(),
                'b' => Type::Bool.list(),
                's' => Type::Str.list(),
                't' | 'L' => ty.list(),
                'u' | 'V' => other.list(),
                _ => return self.part(letter, ty, other, 0),
            };
            let value = match &part {
                Type::Int => numbers.next().unwrap().to_string(),
                Type::List(element) if **element == Type::Int => "xs".into(),
                _ => self.value(&part, 0),
            };
            let stack = self.name("v");
            self.line(&format!("{stack} = [{value}] * 2"));
            stacks.push(format!("len({stack})"));
            if letter == 'N' { format!("abs({stack}.pop())") } else { format!("{stack}.pop()") }
        });
        self.line(&format!("result = {expression}"));
        let left = stacks.iter().fold("0".to_owned(), |number, digit| format!("({number} * 3 + {digit})"));
        let shown = self.shown(ty, "result");
        self.line(&format!("return {shown} + ';' + str({left})"));
    }
}
