//! The `main` of a submission as a typed tree, which `print` writes in each language.

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Type {
    /// 64 bits without a sign: the numbers of built-in games.
    Unsigned,
    /// 64 bits with a sign: the numbers of rule files.
    Signed,
    /// An SG value that can reach 2^64.
    Wide,
    /// A place in a list.
    Index,
    Bool,
    /// A string of its own, such as a word of the input.
    Word,
    /// A string that stands in the source.
    Literal,
    List(Box<Type>),
    /// Unsigned numbers that stand in the source, and are only looked up.
    Table,
    /// A struct of this name. Calls may change it.
    Object(String),
}

impl Type {
    pub fn list(self) -> Type {
        Type::List(Box::new(self))
    }
}

/// Where a variable is declared.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Home {
    /// In `main`, by the statement that first gives it a value.
    Local,
    /// Before `main`, so that every function can read it. For C++ and Python.
    Global,
    /// In the object of this name.
    Member(String),
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Variable {
    pub name: String,
    pub kind: Type,
    pub home: Home,
}

impl Variable {
    pub fn local(name: impl Into<String>, kind: Type) -> Variable {
        Variable { name: name.into(), kind, home: Home::Local }
    }

    pub fn get(&self) -> Expr {
        Expr::Variable(self.clone())
    }

    /// Its first value.
    pub fn define(&self, value: Expr) -> Statement {
        match self.home {
            Home::Local => Statement::Let(self.clone(), value),
            Home::Global | Home::Member(_) => self.assign(value),
        }
    }

    pub fn assign(&self, value: Expr) -> Statement {
        Statement::Assign(self.clone(), value)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// This and `Remainder` are for numbers that are not negative, on which all languages agree.
    Divide,
    Remainder,
    Xor,
    Equal,
    NotEqual,
    Less,
    Greater,
    And,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Expr {
    /// It has the type of the numbers around it.
    Number(i128),
    Bool(bool),
    Text(String),
    Variable(Variable),
    Not(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    /// A condition, the value if it holds, and the value if not.
    Choice(Box<[Expr; 3]>),
    /// A list and a place in it.
    Element(Box<Expr>, Box<Expr>),
    Length(Box<Expr>),
    PowerOfTwo(Box<Expr>),
    /// A list of this type and length, full of zeros or empty words. A list of lists has two lengths.
    Blank(Type, Vec<Expr>),
    /// A list of these numbers, as the value of a `Let`.
    Listed(Vec<Expr>),
    Call(Call),
    /// An object of this type, made from these arguments, as the value of a `Let` or an `Assign`.
    New(String, Vec<Expr>),
}

/// Lists, words and objects are passed by reference.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Call {
    /// The object, if this is a method.
    pub object: Option<Variable>,
    pub name: String,
    pub arguments: Vec<Expr>,
    pub result: Type,
}

impl Expr {
    pub const ZERO: Expr = Expr::Number(0);

    pub fn number(number: impl Into<i128>) -> Expr {
        Expr::Number(number.into())
    }

    pub fn text(text: impl Into<String>) -> Expr {
        Expr::Text(text.into())
    }

    pub fn call(name: impl Into<String>, arguments: Vec<Expr>, result: Type) -> Expr {
        Expr::Call(Call { object: None, name: name.into(), arguments, result })
    }

    pub fn method(object: &Variable, name: impl Into<String>, arguments: Vec<Expr>, result: Type) -> Expr {
        Expr::Call(Call { object: Some(object.clone()), name: name.into(), arguments, result })
    }

    pub fn with(self, operator: Operator, right: Expr) -> Expr {
        Expr::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn choose(self, if_true: Expr, if_false: Expr) -> Expr {
        match self {
            Expr::Not(condition) => Expr::Choice(Box::new([*condition, if_false, if_true])),
            condition => Expr::Choice(Box::new([condition, if_true, if_false])),
        }
    }

    pub fn at(self, index: Expr) -> Expr {
        Expr::Element(Box::new(self), Box::new(index))
    }

    pub fn length(self) -> Expr {
        Expr::Length(Box::new(self))
    }

    pub fn differs_from_zero(self) -> Expr {
        self.with(Operator::NotEqual, Expr::ZERO)
    }

    /// `None` where it is made of literal numbers alone.
    pub fn kind(&self) -> Option<Type> {
        use Operator::{And, Equal, Greater, Less, NotEqual};
        match self {
            Expr::Number(_) => None,
            Expr::Bool(_) | Expr::Not(_) => Some(Type::Bool),
            Expr::PowerOfTwo(exponent) => exponent.kind(),
            Expr::Binary(_, Equal | NotEqual | Less | Greater | And, _) => Some(Type::Bool),
            Expr::Binary(left, _, right) => left.kind().or(right.kind()),
            Expr::Text(_) => Some(Type::Literal),
            Expr::Variable(variable) => Some(variable.kind.clone()),
            Expr::Choice(parts) => parts[1].kind().or(parts[2].kind()),
            Expr::Element(list, _) => match list.kind() {
                Some(Type::List(element)) => Some(*element),
                Some(Type::Table) => Some(Type::Unsigned),
                _ => None,
            },
            Expr::Length(_) => Some(Type::Index),
            Expr::Blank(kind, _) => Some(kind.clone()),
            Expr::Listed(members) => members.iter().find_map(Expr::kind).map(Type::list),
            Expr::Call(call) => Some(call.result.clone()),
            Expr::New(name, _) => Some(Type::Object(name.clone())),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Loop {
    Forever,
    /// As often as the variable says. It may be used up.
    CountDown(Variable),
    /// The counter runs from 0 to below the number.
    Below(Variable, Expr),
    /// The counter runs from the first number to the second, or for ever.
    From(Variable, Expr, Option<Expr>),
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Statement {
    /// One line.
    Comment(String),
    /// It is left out if nothing uses the variable, so its value must have no other effect.
    Let(Variable, Expr),
    Assign(Variable, Expr),
    XorInto(Variable, Expr),
    Push(Variable, Expr),
    /// Makes room in an empty list for so many elements.
    Reserve(Variable, Expr),
    /// A call whose result, if it has one, is not needed.
    Run(Expr),
    /// Reads a token into each variable or element. It declares the variables that are local.
    Read(Vec<Expr>),
    /// Ends the program if a read before it met the end of input. Most readers do that by themselves.
    StopIfEnded,
    /// Prints numbers and strings, with nothing between them.
    Print(Vec<Expr>),
    /// Calls a function that prints. In Rust it takes the output first, and returns an `io::Result`.
    PrintBy(String, Vec<Expr>),
    If(Expr, Vec<Statement>, Vec<Statement>),
    Repeat(Loop, Vec<Statement>),
    Break,
}

impl Statement {
    pub fn when(condition: Expr, then: Vec<Statement>) -> Statement {
        Statement::If(condition, then, Vec::new())
    }

    /// The statement with each block that lies directly in it rewritten.
    pub fn map_blocks(self, map: fn(Vec<Statement>) -> Vec<Statement>) -> Statement {
        match self {
            Statement::If(condition, then, otherwise) => Statement::If(condition, map(then), map(otherwise)),
            Statement::Repeat(kind, body) => Statement::Repeat(kind, map(body)),
            other => other,
        }
    }
}

/// How the input is read.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Reader {
    /// The language's ordinary means, as they come.
    Plain,
    /// The same, but C++ streams are told not to wait for C's or for each other.
    Unsynced,
    /// Ours, which takes eight digits a step.
    Fast,
}

pub struct Main {
    pub body: Vec<Statement>,
    pub reader: Reader,
}
