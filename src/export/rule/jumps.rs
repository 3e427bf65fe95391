//! `break`, `continue` and `return`, where one loop of Python may be several loops, or a callback.
//!
//! A generator takes a callback, and returns true as soon as that does. A jump that must leave more than the language
//! can leave at once sets a flag, and is taken up again after the loop.

use super::code::{Code, Lines};
use super::scope::Translator;
use super::syntax::Usage;
use crate::lang::Type;

#[derive(Clone)]
pub enum Jump {
    /// Leaves the frame with this index, and all inside it.
    Out(usize),
    /// Ends a generator because its callback said so.
    Stop,
    /// Ends a generator, or a function without a result.
    End,
    Return(Code),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameKind {
    Loop,
    Callback,
    /// A callback that no jump but [`Jump::Stop`] leaves, so that the generator's result is the flag.
    PlainCallback,
}

pub struct Frame {
    kind: FrameKind,
    /// The jumps that go on after the frame, each with its flag.
    flags: Vec<(Jump, String)>,
    has_stop: bool,
    /// What must run before the next round, also after `continue`.
    ending: Lines,
}

impl Jump {
    fn shares_flag_with(&self, other: &Jump) -> bool {
        match (self, other) {
            (Jump::Out(first), Jump::Out(second)) => first == second,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Translator<'_> {
    /// A loop with this heading, in a frame of its own.
    pub fn in_loop(&mut self, heading: &str, body: impl FnOnce(&mut Self) -> Lines) -> Lines {
        let (lines, frame) = self.in_frame(FrameKind::Loop, body);
        self.with_flags(frame, self.syntax.looping(heading, &lines))
    }

    /// The statement for a call whose callback is a frame of this kind.
    pub fn in_callback(&mut self, kind: FrameKind, call: impl FnOnce(&mut Self) -> String) -> Lines {
        let (call, frame) = self.in_frame(kind, call);
        let statement =
            if frame.has_stop { self.syntax.when(&call, &self.jump(Jump::Stop)) } else { Lines::of(call + ";") };
        self.with_flags(frame, statement)
    }

    fn in_frame<T>(&mut self, kind: FrameKind, translate: impl FnOnce(&mut Self) -> T) -> (T, Frame) {
        self.frames.push(Frame { kind, flags: Vec::new(), has_stop: false, ending: Lines::default() });
        (translate(self), self.frames.pop().expect("a frame was entered"))
    }

    fn with_flags(&mut self, frame: Frame, statement: Lines) -> Lines {
        let syntax = self.syntax;
        let mut before = Lines::default();
        let mut after = Lines::default();
        for (jump, flag) in frame.flags {
            if let Jump::Return(value) = jump {
                before.add(syntax.declare_blank(&flag, &syntax.optional_type(&value.ty), true));
                let test = syntax.pick(flag.clone(), format!("let Some({flag}) = {flag}"));
                let result = Code::term(syntax.pick(format!("*{flag}"), flag), &value.ty);
                after.add(syntax.when(&test, &self.jump(Jump::Return(result))));
            } else {
                before.add(syntax.declare(&flag, "bool", Usage::CHANGED, "false"));
                after.add(syntax.when(&flag, &self.jump(jump)));
            }
        }
        before.then(statement).then(after)
    }

    pub fn is_in_callback(&self) -> bool {
        self.frames.iter().any(|frame| frame.kind != FrameKind::Loop)
    }

    pub fn next_round(&self) -> Lines {
        let is_loop = self.frames.last().is_some_and(|frame| frame.kind == FrameKind::Loop);
        let ending = self.frames.last().map(|frame| frame.ending.clone()).unwrap_or_default();
        ending.then(if is_loop { Lines::closing("continue;") } else { Lines::returning("false") })
    }

    /// The rest of a round of the innermost frame, with lines that run whenever it goes on to the next.
    pub fn round_with_ending(&mut self, ending: Lines, rest: impl FnOnce(&mut Self) -> Lines) -> Lines {
        let frame = self.frames.last_mut().expect("a round is in a frame");
        frame.ending = ending.clone().then(frame.ending.clone());
        let lines = rest(self);
        if lines.is_closed { lines } else { lines.then(ending) }
    }

    pub fn jump(&mut self, jump: Jump) -> Lines {
        let first_left = match jump {
            Jump::Out(_) => self.frames.len().checked_sub(1),
            _ => self.frames.iter().rposition(|frame| frame.kind != FrameKind::Loop),
        };
        let Some(index) = first_left else {
            if self.gives_nothing && matches!(jump, Jump::End) {
                return Lines::closing("return;");
            }
            let result = if let Jump::Return(value) = jump { value } else { Code::truth(matches!(jump, Jump::Stop)) };
            return Lines::returning(&self.syntax.stored(&result));
        };
        let kind = self.frames[index].kind;
        let leave = if kind == FrameKind::Loop { Lines::closing("break;") } else { Lines::returning("true") };
        let value = match &jump {
            Jump::Out(last_left) if *last_left == index => return leave,
            Jump::Stop if kind == FrameKind::PlainCallback => {
                self.frames[index].has_stop = true;
                return leave;
            }
            Jump::Return(value) => self.syntax.some(value),
            _ => "true".into(),
        };
        Lines::of(format!("{} = {value};", self.flag(index, jump))).then(leave)
    }

    fn flag(&mut self, frame: usize, jump: Jump) -> String {
        if let Some((_, flag)) = self.frames[frame].flags.iter().find(|(other, _)| other.shares_flag_with(&jump)) {
            return flag.clone();
        }
        let flag = self.fresh_name(match jump {
            Jump::Stop => "is_stopped",
            Jump::Out(_) | Jump::End => "is_done",
            Jump::Return(_) => "result",
        });
        self.kept_free.push(flag.clone());
        self.frames[frame].flags.push((jump, flag.clone()));
        flag
    }

    /// Statements that [`Jump::Return`] a value, as one expression.
    pub fn returning(&mut self, ty: &Type, body: impl FnOnce(&mut Self) -> Lines) -> Code {
        let frames = std::mem::take(&mut self.frames);
        let lines = self.scoped(body);
        self.frames = frames;
        self.syntax.called_closure(&lines, ty)
    }
}
