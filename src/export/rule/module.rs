//! Puts the variables and functions of a rule together: in a namespace of C++, or in a struct of Rust.

use super::code::Lines;
use super::syntax::Syntax;
use crate::export::link::words::words;
use std::collections::HashSet;

pub const NAMESPACE: &str = "rule";
pub const STRUCT: &str = "Game";

const ABOUT_GENERATORS: &str =
    "// A generator gives each item to its last argument, and stops as soon as that returns true.\n";

/// rustc refuses an overflow that it can foresee, even in a branch that never runs.
const ALLOW_OVERFLOW: &str = "#[allow(arithmetic_overflow)]\n";

/// A variable that all the functions share.
pub struct Member {
    pub comments: Lines,
    pub name: String,
    pub type_name: String,
    /// In C++, that of a type which is made for it.
    pub definition: String,
}

impl Member {
    pub fn new(name: String, type_name: String) -> Member {
        Member { comments: Lines::default(), name, type_name, definition: String::new() }
    }
}

/// One function, or a few that belong together.
pub struct Procedure {
    /// The name and the signature of each that others may call.
    pub declarations: Vec<(String, String)>,
    pub text: String,
    pub is_generator: bool,
}

#[derive(Default)]
pub struct Module {
    pub header: Lines,
    pub constants: Lines,
    pub members: Vec<Member>,
    pub procedures: Vec<Procedure>,
    /// Whether a variable or a function has a capital letter in its name.
    pub has_capitals: bool,
}

impl Module {
    pub fn text(&self, syntax: &Syntax) -> String {
        let mut sections = if syntax.is_rust() { self.rust() } else { self.cpp(syntax) };
        let mentions_state = words(&sections.concat(), syntax.language).iter().any(|word| word.text == "State");
        let alias = (syntax.state.as_ref().filter(|_| mentions_state))
            .map(|state| format!("{} State = {};\n", syntax.pick("using", "type"), syntax.spelled(state)));
        sections.insert(0, alias.unwrap_or_default() + &self.constants.text);
        if !syntax.is_rust() {
            sections.insert(0, format!("namespace {NAMESPACE} {{\n"));
            sections.push(format!("}}  // namespace {NAMESPACE}\n"));
        }
        sections.insert(0, self.header.text.clone());
        sections.into_iter().filter(|section| !section.is_empty()).map(|section| section + "\n").collect()
    }

    fn functions(&self) -> impl Iterator<Item = String> {
        let first_generator = self.procedures.iter().position(|procedure| procedure.is_generator);
        let note = move |place: usize| if first_generator == Some(place) { ABOUT_GENERATORS } else { "" };
        self.procedures.iter().enumerate().map(move |(place, procedure)| format!("{}{}", note(place), procedure.text))
    }

    fn cpp(&self, syntax: &Syntax) -> Vec<String> {
        let is_alike = |a: &Member, b: &Member| a.type_name == b.type_name && b.comments.text.is_empty();
        let variables = self.members.chunk_by(|a, b| is_alike(a, b) && a.comments.text.is_empty()).map(|alike| {
            let names: Vec<&str> = alike.iter().map(|member| member.name.as_str()).collect();
            format!("{}{} {};\n", alike[0].comments.text, alike[0].type_name, names.join(", "))
        });
        let mut called = HashSet::new();
        let mut ahead = String::new();
        for procedure in &self.procedures {
            for (_, signature) in procedure.declarations.iter().filter(|(name, _)| called.contains(name.as_str())) {
                ahead += &format!("{signature};\n");
            }
            let names = words(&procedure.text, syntax.language);
            called.extend(names.iter().filter(|word| word.is_called()).map(|word| word.text));
        }
        let types = self.members.iter().map(|member| member.definition.clone());
        types.chain([variables.chain([ahead]).collect()]).chain(self.functions()).collect()
    }

    fn rust(&self) -> Vec<String> {
        let field =
            |member: &Member| Lines::of(format!("{}{}: {},", member.comments.text, member.name, member.type_name));
        let fields: Lines = self.members.iter().map(field).collect();
        let constructor = format!("fn new() -> {STRUCT} {{\n    {STRUCT}::default()\n}}\n");
        let methods = [constructor].into_iter().chain(self.functions()).collect::<Vec<String>>().join("\n");
        vec![
            format!("#[derive(Default)]\n{}struct {STRUCT} {}\n", self.case_attribute(), fields.braced()),
            format!(
                "{ALLOW_OVERFLOW}{}impl {STRUCT} {}\n",
                self.case_attribute(),
                Lines::of(methods.trim_end()).braced()
            ),
        ]
    }

    fn case_attribute(&self) -> &'static str {
        if self.has_capitals { "#[allow(non_snake_case)]\n" } else { "" }
    }
}
