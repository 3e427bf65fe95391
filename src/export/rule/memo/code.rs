//! Writes a memo's type and its key.

use super::Kind;
use crate::export::rule::code::Code;
use crate::export::rule::module::Member;
use crate::export::rule::plan::Definition;
use crate::export::rule::ranges::Callee;
use crate::export::rule::scope::Translator;
use crate::lang::Type;

/// How a memo is written.
pub struct MemoCode {
    /// That of its type, unless that is a helper.
    definition: String,
    type_name: String,
    pub key: String,
    is_map: bool,
}

impl MemoCode {
    /// The key's cell in this variable, in C++.
    pub fn read(&self, memo: &str) -> String {
        if self.is_map { format!("{memo}[{}]", self.key) } else { format!("{memo}.get({})", self.key) }
    }

    pub fn write(&self, memo: &str, cell: &str) -> String {
        if self.is_map { format!("{} = {cell}", self.read(memo)) } else { format!("{memo}.set({}, {cell})", self.key) }
    }

    /// The variable. If results of some type are kept beside the memo, it holds both.
    pub fn member(self, name: String, results: Option<&str>) -> Member {
        let MemoCode { definition, type_name, .. } = self;
        let type_name = match results {
            Some(result) => format!("Cache<{type_name}, {result}>"),
            None => type_name,
        };
        Member { definition, ..Member::new(name, type_name) }
    }
}

impl Translator<'_> {
    /// The memo of a callee, with the key for these values.
    pub fn memo(&self, callee: Callee, values: &[Code]) -> MemoCode {
        let syntax = self.syntax;
        let memo = &self.plan.memos[&callee];
        let cell = memo.cell.name(syntax);
        let mut members: Vec<String> = values.iter().flat_map(|value| self.members_of(value)).collect();
        let count = members.len().max(1);
        members.resize(count, "0".into());
        let mut definition = String::new();
        let type_name = match &memo.kind {
            Kind::Packed if syntax.is_rust() => {
                let key = if let [only] = values { syntax.owned(only) } else { syntax.tuple(values) };
                let type_name = format!("RefCell<HashMemo<{cell}, {}>>", syntax.type_name(&key.ty));
                return MemoCode { definition, type_name, key: key.text, is_map: false };
            }
            Kind::Map => {
                let type_name = format!("std::map<{}, {cell}>", syntax.type_name(&values[0].ty));
                return MemoCode { definition, type_name, key: values[0].text.clone(), is_map: true };
            }
            Kind::Packed => format!("PackedMemo<{cell}>"),
            Kind::Hash => {
                syntax.pick(format!("HashMemo<{cell}, {count}>"), format!("HashMemo<{cell}, [i64; {count}]>"))
            }
            Kind::Grid => format!("GridMemo<{cell}, {count}>"),
            Kind::Mask(mask) => {
                members.swap(0, *mask);
                format!("MaskMemo<{cell}, {count}>")
            }
            Kind::Table(sides) => {
                for (member, side) in members.iter_mut().zip(sides).filter(|(_, side)| side.low < 0) {
                    *member += &format!(" + {}", -side.low);
                }
                let lengths: Vec<i128> =
                    (0..count).map(|place| sides.get(place).map_or(1, |side| side.len())).collect();
                let name = self.plan.own_name(&match callee {
                    Callee::Search => "Table".into(),
                    Callee::Function(id) => format!("Table_of_{}", self.plan.name(Definition::Function(id))),
                });
                definition = syntax.pick(table_in_cpp(&name, cell, &lengths, memo.is_forgotten), String::new());
                let lengths: String = lengths.iter().map(|length| format!(", {length}")).collect();
                syntax.pick(name, format!("ArrayMemo<{cell}, {count}{lengths}>"))
            }
        };
        let needs_ref_cell = syntax.is_rust() && !memo.is_array();
        let type_name = if needs_ref_cell { format!("RefCell<{type_name}>") } else { type_name };
        let listed = members.join(", ");
        MemoCode {
            definition,
            type_name,
            key: syntax.pick(format!("{{{listed}}}"), format!("[{listed}]")),
            is_map: false,
        }
    }

    /// The value, with its tuples taken apart.
    fn members_of(&self, value: &Code) -> Vec<String> {
        match &value.ty {
            Type::Tuple(members) => {
                (0..members.len()).flat_map(|index| self.members_of(&self.member(value, index))).collect()
            }
            Type::Bool if self.syntax.is_rust() => vec![format!("i64::from({})", value.text)],
            _ => vec![value.text.clone()],
        }
    }
}

fn table_in_cpp(name: &str, cell: &str, lengths: &[i128], is_forgotten: bool) -> String {
    const LEAST_SIDE_FOR_TILES: i128 = 1024;
    let (sides, place): (String, String) = match *lengths {
        [rows, columns] if rows.min(columns) >= LEAST_SIDE_FOR_TILES => (
            format!(
                "[{}][{}][16][32];  // in tiles, so that a step mostly stays on its page",
                (rows + 15) / 16,
                (columns + 31) / 32
            ),
            "[key[0] >> 4][key[1] >> 5][key[0] & 15][key[1] & 31]".into(),
        ),
        _ => (
            lengths.iter().map(|length| format!("[{length}]")).chain([";".into()]).collect(),
            (0..lengths.len()).map(|place| format!("[key[{place}]]")).collect(),
        ),
    };
    let is_within = |(place, length): (usize, &i128)| format!("0 <= key[{place}] && key[{place}] < {length}");
    let is_inside = lengths.iter().enumerate().map(is_within).collect::<Vec<String>>().join(" && ");
    let forget = "    void forget() { std::memset(cells, 0, sizeof cells), others.clear(); }\n";
    format!(
        "// A cell for each key, which is 0 at first. The bounds give the array its size; the map takes any key past them.
struct {name} {{
    using Key = std::array<Int, {count}>;
    {cell} cells{sides}
    std::map<Key, {cell}> others;
    template <class... T> [[gnu::noinline, gnu::cold]] auto& other(T... key) {{ return others[{{key...}}]; }}
    static bool fits(Key key) {{ return {is_inside}; }}
    auto& get(Key key) {{ return fits(key) ? cells{place} : other({numbers}); }}
    void set(Key key, {cell} cell) {{ get(key) = cell; }}
{forget}}};
",
        count = lengths.len(),
        numbers = (0..lengths.len()).map(|place| format!("key[{place}]")).collect::<Vec<String>>().join(", "),
        forget = if is_forgotten { forget } else { "" },
    )
}
