//! What C++ and Rust spell differently: types, ownership, declarations and blocks.

use super::code::{Code, Form, Lines, Rank, is_plain, is_slice};
use crate::export::{Language, print};
use crate::lang::Type;

/// In C++, a heading and a statement share a line if they take no more columns than this.
const ONE_LINE: usize = 108;

#[derive(Clone)]
pub struct Syntax {
    pub language: Language,
    /// The type of a state of the game.
    pub state: Option<Type>,
}

/// What becomes of a variable after it is declared.
#[derive(Clone, Copy)]
pub struct Usage {
    pub is_read: bool,
    pub is_changed: bool,
}

impl Usage {
    pub const READ: Usage = Usage { is_read: true, is_changed: false };
    pub const CHANGED: Usage = Usage { is_read: true, is_changed: true };
}

impl Syntax {
    pub fn is_rust(&self) -> bool {
        self.language == Language::Rust
    }

    pub fn pick<T>(&self, cpp: T, rust: T) -> T {
        if self.is_rust() { rust } else { cpp }
    }

    /// How one function of the rule names another, a field or a top-level variable.
    pub fn member(&self, name: &str) -> String {
        format!("{}{name}", self.pick("", "self."))
    }

    /// The type of the items of what a loop can go through, or of a position.
    pub fn element_type(&self, row: &Type) -> Type {
        row.item().or(self.state.as_ref()).cloned().unwrap_or(Type::Int)
    }

    pub fn type_name(&self, ty: &Type) -> String {
        if matches!(ty, Type::Tuple(_)) && self.state.as_ref() == Some(ty) { "State".into() } else { self.spelled(ty) }
    }

    /// The type without its alias.
    pub fn spelled(&self, ty: &Type) -> String {
        match ty {
            Type::Int => self.pick("Int", "i64").into(),
            Type::Bool => "bool".into(),
            Type::Str => self.pick("std::string", "String").into(),
            Type::Tuple(members) => {
                let members: Vec<String> = members.iter().map(|member| self.type_name(member)).collect();
                self.pick(format!("std::tuple<{}>", members.join(", ")), rust_tuple(&members))
            }
            Type::Nothing => self.pick("void", "()").into(),
            Type::Position => self.spelled(&Type::list_of(self.element_type(ty))),
            _ => {
                let parts: Vec<String> = ty.parts().iter().map(|part| self.type_name(part)).collect();
                format!("{}<{}>", self.template_of(ty), parts.join(", "))
            }
        }
    }

    fn template_of(&self, ty: &Type) -> &str {
        match ty {
            Type::Set(_) | Type::FrozenSet(_) => self.pick("std::set", "BTreeSet"),
            Type::Deque(_) => self.pick("std::deque", "VecDeque"),
            Type::Dict(..) => "Dict",
            Type::Optional(_) => self.pick("Optional", "Option"),
            _ => self.pick("std::vector", "Vec"),
        }
    }

    /// The empty value of a type.
    pub fn blank(&self, ty: &Type) -> Code {
        let name = self.type_name(ty);
        match ty {
            Type::Int => Code::number(0),
            Type::Bool => Code::truth(false),
            _ if !self.is_rust() => Code::term(format!("{name}()"), ty),
            Type::Optional(_) => Code::term(name.replacen("Option", "None::", 1), ty),
            Type::Tuple(_) => Code::term(format!("<{name}>::default()"), ty),
            _ => Code::term(format!("{}::default()", name.replacen('<', "::<", 1)), ty),
        }
    }

    /// The type under which a function reads such a value.
    pub fn lent_type(&self, ty: &Type) -> String {
        match ty {
            _ if is_plain(ty) => self.type_name(ty),
            _ if !self.is_rust() => format!("const {}&", self.type_name(ty)),
            _ => format!("&{}", self.referent_type(ty)),
        }
    }

    /// What the [`Syntax::lent_type`] refers to in Rust.
    pub fn referent_type(&self, ty: &Type) -> String {
        match ty {
            Type::Str => "str".into(),
            _ if !is_slice(ty) => self.type_name(ty),
            _ => format!("[{}]", self.type_name(&self.element_type(ty))),
        }
    }

    /// A variable of the [`Syntax::lent_type`].
    pub fn lent_variable(&self, name: &str, ty: &Type) -> Code {
        let form = if self.is_rust() && !is_plain(ty) { Form::Reference } else { Form::Place };
        Code { form, ..Code::constant(name, ty) }
    }

    /// What a Rust `&T` points to. A reference to a `Vec` or a `String` does wherever those do.
    pub fn referred(&self, reference: String, ty: &Type) -> Code {
        match ty {
            _ if !self.is_rust() => Code::variable(reference, ty),
            _ if is_plain(ty) => Code::new(format!("*{reference}"), ty, Rank::Prefix),
            _ if !is_slice(ty) => Code { form: Form::Reference, ..Code::term(reference, ty) },
            _ => Code::variable(reference, ty),
        }
    }

    pub fn string(&self, text: &str) -> Code {
        let literal = self.pick(print::cpp::literal(text), print::rust::literal(text));
        if !self.is_rust() && text.contains('\0') {
            return Code::term(format!("std::string({literal}, {})", text.len()), &Type::Str);
        }
        Code {
            form: self.pick(Form::Literal, Form::Reference),
            is_lasting: self.is_rust(),
            ..Code::term(literal, &Type::Str)
        }
    }

    /// The value with exactly its type, to be kept.
    pub fn owned(&self, code: &Code) -> Code {
        let method = match (code.form, &code.ty) {
            (Form::Literal, Type::Str) => return Code::term(format!("std::string({})", code.text), &code.ty),
            (Form::Literal, _) => {
                let text = format!("{}{}", code.text, self.pick("LL", "_i64"));
                return Code { text, form: Form::Fresh, ..code.clone() };
            }
            _ if !self.is_rust() || is_plain(&code.ty) => return code.clone(),
            (Form::Fresh, _) => return code.clone(),
            (form, ty) if form == Form::Place || !is_slice(ty) => "clone",
            (Form::Reference, Type::Str) => "to_string",
            _ => "to_vec",
        };
        Code::term(format!("{}.{method}()", code.at_least(Rank::Term)), &code.ty)
    }

    /// The value to be kept, where its type is written elsewhere.
    pub fn stored(&self, code: &Code) -> String {
        if code.form == Form::Literal { code.text.clone() } else { self.owned(code).text }
    }

    /// A value that stays as it is when the original changes or goes.
    pub fn copied(&self, code: &Code) -> Code {
        if self.is_rust() || code.form != Form::Place {
            return self.owned(code);
        }
        Code::term(format!("{}({})", self.type_name(&code.ty), code.text), &code.ty)
    }

    /// The value as the argument of a function that only reads it.
    pub fn lent(&self, code: &Code) -> String {
        match code.form {
            Form::Literal if code.ty == Type::Str => self.owned(code).text,
            Form::Fresh | Form::Place if self.is_rust() && !is_plain(&code.ty) => {
                format!("&{}", code.at_least(Rank::Prefix))
            }
            _ => code.text.clone(),
        }
    }

    /// The value as the argument of a function that changes it.
    pub fn lent_to_change(&self, code: &Code) -> String {
        match code.form {
            Form::Place => format!("{}{}", self.pick("", "&mut "), code.at_least(Rank::Prefix)),
            _ => self.pick(
                format!("to_change({})", self.owned(code).text),
                format!("&mut {}", self.owned(code).at_least(Rank::Prefix)),
            ),
        }
    }

    /// The value as an item that a helper looks for. In Rust that takes any by reference.
    pub fn sought(&self, item: &Code) -> Code {
        let item = self.viewed(item);
        if !self.is_rust() || item.form == Form::Reference {
            return item;
        }
        Code { text: format!("&{}", item.at_least(Rank::Prefix)), ..item }
    }

    /// The value with exactly the [`Syntax::lent_type`].
    pub fn viewed(&self, code: &Code) -> Code {
        if !self.is_rust() || is_plain(&code.ty) {
            return self.owned(code);
        }
        let view = match code.ty {
            _ if code.form == Form::Reference => return code.clone(),
            _ if !is_slice(&code.ty) => Code::new(self.lent(code), &code.ty, Rank::Prefix),
            Type::Str => Code::term(format!("{}.as_str()", code.at_least(Rank::Term)), &code.ty),
            _ => Code::term(format!("{}.as_slice()", code.at_least(Rank::Term)), &code.ty),
        };
        Code { form: Form::Reference, is_lasting: code.is_lasting, ..view }
    }

    /// A call of a function that only reads its arguments.
    pub fn call(&self, function: &str, arguments: &[Code], result: &Type) -> Code {
        let arguments: Vec<String> = arguments.iter().map(|argument| self.lent(argument)).collect();
        Code::term(format!("{function}({})", arguments.join(", ")), result)
    }

    pub fn tuple(&self, members: &[Code]) -> Code {
        let ty = Type::Tuple(members.iter().map(|member| member.ty.clone()).collect());
        let is_state = !self.is_rust() && self.state.as_ref() == Some(&ty);
        let text = |member: &Code| if is_state { self.stored(member) } else { self.owned(member).text };
        let members: Vec<String> = members.iter().map(text).collect();
        let maker = if is_state { "State" } else { "std::make_tuple" };
        Code::term(self.pick(format!("{maker}({})", members.join(", ")), rust_tuple(&members)), &ty)
    }

    pub fn list(&self, items: &[Code], ty: &Type) -> Code {
        let element = self.type_name(&self.element_type(ty));
        let text = match (self.is_rust(), items) {
            (false, []) => format!("std::vector<{element}>()"),
            (true, []) => format!("Vec::<{element}>::new()"),
            (false, _) => {
                let text = |item: &Code| if item.ty == Type::Int { item.text.clone() } else { self.owned(item).text };
                format!("std::vector<{element}>{{{}}}", items.iter().map(text).collect::<Vec<String>>().join(", "))
            }
            (true, _) => format!("vec!{}", self.array(items, ty).text),
        };
        Code::term(text, ty)
    }

    /// One or more items on the stack. It does in place of a list that is only gone through.
    pub fn array(&self, items: &[Code], ty: &Type) -> Code {
        let array = format!("std::array<{}, {}>", self.type_name(&self.element_type(ty)), items.len());
        let is_typed = |index: usize| !self.is_rust() || index > 0;
        let text = |(index, item)| if is_typed(index) { self.stored(item) } else { self.owned(item).text };
        let items = items.iter().enumerate().map(text).collect::<Vec<String>>().join(", ");
        Code::term(self.pick(format!("{array}{{{items}}}"), format!("[{items}]")), ty)
    }

    /// `type name` or `name: type`. In Rust, the name of a variable that is not read must start with `_`.
    pub fn typed_name(&self, name: &str, type_name: &str, usage: Usage) -> String {
        let unread = if usage.is_read { "" } else { "[[gnu::unused]] " };
        let changed = if usage.is_changed { "mut " } else { "" };
        self.pick(format!("{unread}{type_name} {name}"), format!("{changed}{name}: {type_name}"))
    }

    pub fn declare(&self, name: &str, type_name: &str, usage: Usage, value: &str) -> Lines {
        Lines::of(format!("{}{} = {value};", self.pick("", "let "), self.typed_name(name, type_name, usage)))
    }

    /// Declares a variable with an empty or zero value.
    pub fn declare_blank(&self, name: &str, type_name: &str, is_read: bool) -> Lines {
        let variable = self.typed_name(name, type_name, Usage { is_read, is_changed: true });
        Lines::of(self.pick(format!("{variable}{{}};"), format!("let {variable} = Default::default();")))
    }

    pub fn optional_type(&self, ty: &Type) -> String {
        format!("{}<{}>", self.pick("Maybe", "Option"), self.type_name(ty))
    }

    pub fn some(&self, value: &Code) -> String {
        self.pick(self.owned(value).text, format!("Some({})", self.stored(value)))
    }

    pub fn assign(&self, place: &Code, value: &Code) -> Lines {
        Lines::of(format!("{} = {};", place.text, self.stored(value)))
    }

    pub fn push(&self, list: &Code, item: &Code) -> Lines {
        Lines::of(format!("{}.{}({});", list.at_least(Rank::Term), self.pick("push_back", "push"), self.stored(item)))
    }

    pub fn discard(&self, value: &Code) -> Lines {
        let value = self.owned(value).text;
        Lines::of(self.pick(format!("static_cast<void>({value});"), format!("let _ = {value};")))
    }

    /// Ends the program where the solver reports an error.
    pub fn fail(&self) -> Lines {
        Lines::closing(self.pick("std::abort();", "unreachable!();"))
    }

    /// `if`, `else if` or `while` with its condition.
    pub fn heading(&self, keyword: &str, condition: &str) -> String {
        self.pick(format!("{keyword} ({condition})"), format!("{keyword} {condition}"))
    }

    pub fn looping(&self, heading: &str, body: &Lines) -> Lines {
        self.headed(heading, &Lines { is_compound: body.is_compound && body.only_if.is_none(), ..body.clone() })
    }

    fn headed(&self, heading: &str, body: &Lines) -> Lines {
        let is_simple = !body.is_compound && body.text.lines().count() == 1;
        if !self.is_rust() && is_simple && heading.len() + body.text.len() <= ONE_LINE {
            return Lines::compound(format!("{heading} {}", body.text.trim_end()));
        }
        Lines::compound(format!("{heading} {}", body.braced()))
    }

    /// An `if` without `else`. In C++, it takes in one of a line that is all of its body.
    pub fn when(&self, condition: &str, body: &Lines) -> Lines {
        let binds_loosely = |condition: &str| condition.contains("||") || condition.contains(['?', '\n']);
        if let Some((inner, statement)) = &body.only_if
            && !binds_loosely(condition)
            && !binds_loosely(inner)
            && condition.len() + body.text.len() <= ONE_LINE
        {
            return self.when(&format!("{condition} && {inner}"), &Lines::of(statement));
        }
        let lines = self.headed(&self.heading("if", condition), body);
        let is_one_line = lines.text.lines().count() == 1;
        Lines { only_if: is_one_line.then(|| (condition.into(), body.text.trim_end().into())), ..lines }
    }

    /// Statements and then a value, as one expression.
    pub fn block(&self, steps: Lines, value: &Code) -> Code {
        if steps.text.is_empty() {
            return value.clone();
        }
        if self.is_rust() {
            return Code::new(steps.then(Lines::of(self.owned(value).text)).braced(), &value.ty, Rank::Block);
        }
        self.called_closure(&steps.then(Lines::returning(&value.text)), &value.ty)
    }

    /// Statements that return a value, as one expression.
    pub fn called_closure(&self, body: &Lines, ty: &Type) -> Code {
        let closure = self.closure(body, ty);
        Code::term(self.pick(format!("{closure}()"), format!("({closure})()")), ty)
    }

    pub fn closure(&self, body: &Lines, ty: &Type) -> String {
        format!("{} -> {} {}", self.pick("[&]()", "||"), self.type_name(ty), self.function_body(body))
    }

    /// Between braces. Rust leaves out the `return` of a last statement.
    pub fn function_body(&self, body: &Lines) -> String {
        match &body.last_return {
            Some((start, value)) if self.is_rust() => Lines::of(format!("{}{value}", &body.text[..*start])).braced(),
            _ => body.braced(),
        }
    }

    /// A whole function. In C++, a short one that only returns takes one line.
    pub fn function(&self, signature: &str, body: &Lines) -> String {
        let only_returns = matches!(body.last_return, Some((0, _))) && body.text.lines().count() == 1;
        if !self.is_rust() && only_returns && signature.len() + body.text.len() <= ONE_LINE {
            return format!("{signature} {{ {} }}\n", body.text.trim_end());
        }
        format!("{signature} {}\n", self.function_body(body))
    }
}

fn rust_tuple(members: &[String]) -> String {
    format!("({}{})", members.join(", "), if members.len() == 1 { "," } else { "" })
}
