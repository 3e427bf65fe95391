//! From the typed tree to instructions.
//!
//! Each local has registers of its own. Those for intermediate values come after them, and are free again when the
//! statement or expression that took them has been compiled.

mod arithmetic;
mod condition;
mod containers;
mod cursor;
mod expression;
mod loops;
mod reduction;
mod rows;
mod statement;
mod yields;

use super::code::{Address, Code, Instruction, Native, Register, Routine};
use super::lanes::LaneLoop;
use super::stack::HEADER;
use crate::lang::primitives::heap::LETTERS;
use crate::lang::primitives::shape::{Shape, width};
use crate::lang::tree::{Expression, ExpressionKind, Function, FunctionId, Global, Local, LocalId};
use crate::lang::walk::Node;
use crate::lang::{Error, Place, Program, Type};

/// The most registers in a frame.
const REGISTERS: usize = 60_000;

/// The registers of one value, in order.
type Words = Vec<Register>;
/// An index into `Compiler::labels`.
type Label = Address;

/// Where `continue` and `break` go.
#[derive(Clone, Copy)]
struct Exits {
    next: Label,
    end: Label,
}

struct Compiler<'a> {
    program: &'a Program,
    formula: Option<FunctionId>,
    slots: Vec<u32>,
    instructions: Vec<Instruction>,
    places: Vec<Place>,
    labels: Vec<Address>,
    shapes: Vec<Shape>,
    constants: Vec<Vec<i64>>,
    messages: Vec<String>,
    /// What is being compiled.
    place: Place,
    frame: Frame,
}

/// The registers of the routine that is being compiled.
#[derive(Default)]
struct Frame {
    locals: Vec<Variable>,
    used: usize,
    size: usize,
    variables: usize,
    loops: Vec<Exits>,
    is_generator: bool,
    /// The routine, if it has `@cache`.
    cached: Option<u32>,
}

struct Variable {
    ty: Type,
    words: Words,
    /// For a string that is assigned again: holds its handle while nothing else does, and `+=` may then append in place.
    owner: Option<Register>,
    /// For one that may be read before it has a value: whether it has one.
    is_set: Option<Register>,
    is_box: bool,
    name: String,
    /// Whether an expression assigns it, so that an operand before that needs a copy.
    is_assigned_in_passing: bool,
}

impl Code {
    /// With a `formula`, that function gives the value of a state, and `wins`, `draws` and `sg` do not ask the host.
    pub fn compile(program: Program, formula: Option<FunctionId>) -> Result<Code, Error> {
        let mut compiler = Compiler {
            program: &program,
            formula,
            slots: slots_of(&program),
            instructions: Vec::new(),
            places: Vec::new(),
            labels: Vec::new(),
            shapes: vec![Shape::of([&Type::Int], None)],
            constants: (0..LETTERS).map(|code| vec![code]).chain([Vec::new()]).collect(),
            messages: Vec::new(),
            place: Place::START,
            frame: Frame::default(),
        };
        let mut routines = Vec::new();
        for (id, function) in program.functions.iter().enumerate() {
            let (named, others) = function.parameters().split_at(function.named_count);
            let mut routine = compiler.routine(function.place, named, |this| this.function(id, function))?;
            routine.width += others.iter().map(|parameter| width(&parameter.ty)).sum::<usize>();
            routines.push(routine);
        }
        for (id, global) in program.globals.iter().enumerate() {
            routines.push(compiler.routine(global.place, &[], |this| this.global(id, global))?);
        }
        compiler.resolve_labels();
        compiler.join_loops_with_tests();
        let Compiler { instructions, places, shapes, constants, messages, slots, .. } = compiler;
        let lane_loop = |foot: usize| {
            let routine = &routines[routines.partition_point(|routine| routine.entry as usize <= foot) - 1];
            LaneLoop::ending_at(&instructions, foot, routine.variables).map(Box::new)
        };
        let lane_loops = (0..instructions.len()).map(lane_loop).collect();
        Ok(Code { program, instructions, lane_loops, places, routines, shapes, constants, messages, slots })
    }
}

fn slots_of(program: &Program) -> Vec<u32> {
    let fields = program.fields.iter().map(|field| &field.ty);
    let globals = program.globals.iter().map(|global| &global.value.ty);
    let mut slots = vec![0];
    for ty in fields.chain(globals) {
        slots.push(slots[slots.len() - 1] + width(ty) as u32);
    }
    slots
}

impl Compiler<'_> {
    fn routine(&mut self, place: Place, parameters: &[Local], body: impl FnOnce(&mut Self)) -> Result<Routine, Error> {
        let entry = self.instructions.len() as Address;
        self.place = place;
        self.frame = Frame { used: HEADER, size: HEADER, ..Frame::default() };
        body(self);
        if self.frame.size > REGISTERS {
            let cause = format!("this needs over {REGISTERS} variables and members of tuples at once; use lists");
            return Err(self.program.source.error(place, cause));
        }
        let key = Shape::of(parameters.iter().map(|parameter| &parameter.ty), self.program.state.as_ref());
        Ok(Routine { entry, size: self.frame.size, variables: self.frame.variables, width: key.width(), key })
    }

    fn function(&mut self, id: FunctionId, function: &Function) {
        let arguments: Vec<Words> = function.parameters().iter().map(|local| self.fresh_for(&local.ty)).collect();
        for (index, local) in function.locals.iter().enumerate() {
            let words = match arguments.get(index) {
                Some(argument) if local.is_reassigned => self.copy_of(argument),
                Some(argument) => argument.clone(),
                None => self.fresh_for(&local.ty),
            };
            self.declare(local, words);
        }
        self.note_assignments(Node::all_in(&function.body));
        self.frame.variables = self.frame.used;
        self.frame.is_generator = function.is_generator;
        self.frame.cached = function.is_cached.then_some(id as u32);
        self.block(&function.body);
        if function.is_generator {
            self.emit(Instruction::Finish);
        } else {
            self.missing_return();
        }
    }

    fn global(&mut self, id: usize, global: &Global) {
        for local in &global.locals {
            let words = self.fresh_for(&local.ty);
            self.declare(local, words);
        }
        self.note_assignments(Node::Expression(&global.value).and_below());
        let first_slot = self.slots[self.program.fields.len() + id];
        for (from, slot) in self.value(&global.value).into_iter().zip(first_slot..) {
            self.emit(Instruction::SetGlobal { from, slot });
        }
        self.emit(Instruction::Return { from: 0, width: 0 });
    }

    fn declare(&mut self, local: &Local, words: Words) {
        let owner = (local.ty == Type::Str && local.is_reassigned).then(|| self.number(0));
        let is_set = local.may_be_unset.then(|| self.number(0));
        let (ty, name) = (local.ty.clone(), local.name.clone());
        self.frame.locals.push(Variable {
            ty,
            words,
            owner,
            is_set,
            is_box: local.is_box,
            name,
            is_assigned_in_passing: false,
        });
    }

    fn note_assignments<'t>(&mut self, nodes: impl Iterator<Item = Node<'t>>) {
        for node in nodes {
            if let Node::Expression(Expression { kind: ExpressionKind::Block(steps, _), .. }) = node {
                let assigned = Node::all_in(steps).filter(|node| matches!(node, Node::Assigned(_)));
                assigned
                    .filter_map(Node::named_local)
                    .for_each(|local| self.frame.locals[local].is_assigned_in_passing = true);
            }
        }
    }

    /// The registers of a local, for reading or changing its value.
    fn local(&mut self, local: LocalId) -> Words {
        let Variable { is_set, name, words, .. } = &self.frame.locals[local];
        let words = words.clone();
        if let &Some(is_set) = is_set {
            self.fail_unless(&Type::Bool, is_set, &has_no_value(name));
        }
        words
    }

    fn fail(&mut self, message: &str) {
        self.messages.push(message.into());
        self.emit(Instruction::Fail { message: self.messages.len() as u32 - 1 });
    }

    /// If the row is a box, it must have its element.
    fn check_box(&mut self, row: &Expression, handle: Register) {
        if let ExpressionKind::Local(local) = row.kind
            && self.frame.locals[local].is_box
        {
            self.fail_unless(&row.ty, handle, &has_no_value(&self.frame.locals[local].name));
        }
    }

    fn fail_unless(&mut self, ty: &Type, truth: Register, message: &str) {
        let end = self.label();
        self.jump_if_truth(ty, truth, true, end);
        self.fail(message);
        self.bind(end);
    }

    fn emit(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
        self.places.push(self.place);
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    /// Makes a label stand for the next instruction.
    fn bind(&mut self, label: Label) {
        self.labels[label as usize] = self.instructions.len() as Address;
    }

    fn jump(&mut self, target: Label) {
        self.emit(Instruction::Jump { target });
    }

    /// Turns labels into addresses. `Jump` only goes forward, so a jump to one can go to its target at once.
    fn resolve_labels(&mut self) {
        for address in (0..self.instructions.len()).rev() {
            let mut instruction = self.instructions[address];
            let Some(target) = instruction.target_mut() else { continue };
            *target = self.labels[*target as usize];
            if *target as usize > address
                && let Instruction::Jump { target: further } = self.instructions[*target as usize]
            {
                *target = further;
            }
            self.instructions[address] = instruction;
        }
    }

    /// Speeds up `for i in range(...): if row[i] == constant: ...`. The labels have been resolved.
    fn join_loops_with_tests(&mut self) {
        for address in 0..self.instructions.len() {
            if let Instruction::NextNumber { to, cursor, target } = self.instructions[address]
                && let Instruction::IfElement { index, target: back, .. } = self.instructions[target as usize]
                && index == to
                && back as usize == address
            {
                self.instructions[address] = Instruction::NextMatch { to, cursor, target };
            }
        }
    }

    /// Compiles something at a place of the file, and frees the registers that it took.
    fn within(&mut self, place: Place, compile: impl FnOnce(&mut Self)) {
        let used = self.frame.used;
        self.within_for(place, compile);
        self.frame.used = used;
    }

    /// The same for something whose registers stay in use.
    fn within_for<T>(&mut self, place: Place, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer_place = std::mem::replace(&mut self.place, place);
        let result = compile(self);
        self.place = outer_place;
        result
    }

    /// Registers side by side. Past the limit they repeat, and the routine is then refused.
    fn fresh(&mut self, count: usize) -> Words {
        let first = self.frame.used;
        self.frame.used += count;
        self.frame.size = self.frame.size.max(self.frame.used);
        (first..first + count).map(|register| (register % REGISTERS) as Register).collect()
    }

    fn fresh_for(&mut self, ty: &Type) -> Words {
        self.fresh(width(ty))
    }

    fn fresh_word(&mut self) -> Register {
        self.fresh(1)[0]
    }

    /// A fresh register with this number.
    fn number(&mut self, value: i64) -> Register {
        let to = self.fresh_word();
        self.emit(Instruction::Load { to, value });
        to
    }

    fn copy(&mut self, from: &[Register], to: &[Register]) {
        for (&from, &to) in from.iter().zip(to).filter(|(from, to)| from != to) {
            self.emit(Instruction::Move { to, from });
        }
    }

    fn copy_of(&mut self, words: &[Register]) -> Words {
        let copy = self.fresh(words.len());
        self.copy(words, &copy);
        copy
    }

    /// The first of some registers that hold these words side by side.
    fn side_by_side(&mut self, words: &[Register]) -> Register {
        let is_run = words.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if is_run { words.first().copied().unwrap_or_default() } else { self.copy_of(words)[0] }
    }

    fn shape(&self, ty: &Type) -> Shape {
        Shape::of([ty], self.program.state.as_ref())
    }

    /// The type of what a row, a set or a deque holds, or of a dict's keys. A string holds the codes of its letters.
    fn stored_in(&self, row: &Type) -> Type {
        match row {
            Type::Position => self.program.state.clone().unwrap_or(Type::Int),
            Type::Str => Type::Int,
            _ => row.item().cloned().unwrap_or(Type::Int),
        }
    }

    /// The words of one element of a row of this type.
    fn stride(&self, row: &Type) -> u16 {
        width(&self.stored_in(row)) as u16
    }

    /// Where the shape of this type is among those of the code. A file is too short to have 2^16 of them.
    fn shape_index(&mut self, ty: &Type) -> u16 {
        let wanted = self.shape(ty);
        let index = self.shapes.iter().position(|shape| *shape == wanted).unwrap_or_else(|| {
            self.shapes.push(wanted);
            self.shapes.len() - 1
        });
        index as u16
    }

    /// Runs a native on values of this type, or on rows of them.
    fn native(&mut self, native: Native, ty: &Type, arguments: &[Register], to: Register) {
        let (shape, arguments) = (self.shape_index(ty), self.side_by_side(arguments));
        self.emit(Instruction::Native { native, to, arguments, shape });
    }

    /// Runs a native that has no result.
    fn native_in_place(&mut self, native: Native, ty: &Type, arguments: &[Register]) {
        self.native(native, ty, arguments, 0);
    }
}

fn has_no_value(name: &str) -> String {
    format!("`{name}` has no value yet; give it one before the `if` or the loop that assigns it")
}
