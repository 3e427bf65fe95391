//! Turns a parsed file into a typed [`Program`], or says why it cannot.

mod aliasing;
mod builtins;
mod calls;
mod conversions;
mod expressions;
mod flow;
mod inference;
mod iterables;
mod live;
mod methods;
mod operators;
mod outline;
mod scope;
mod sharing;
mod statements;
mod targets;
mod types;
mod uses;

use super::source::Fault;
use super::syntax::Module;
use super::{Field, Program, Source};
use inference::Checker;
use outline::Outline;

pub use outline::{HOOKS, parameter_names};

pub fn check(source: &Source, module: &Module, fields: &[Field]) -> Result<Program, Fault> {
    let start = outline::implicit_start(module, fields)?;
    let infer = |start| Checker::new(&Outline::new(module, fields, start)?).infer(source);
    let mut program = match infer(start.as_ref()) {
        // A parameter of `moves` may only be hiding a field, in a file that chooses its own states.
        Err(_) if start.is_some() && answer_chooses_states(module) => infer(None)?,
        inferred => inferred?,
    };
    let constants = module.constants.iter().map(|constant| constant.name.text.as_str());
    let outer_names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).chain(constants).collect();
    program.functions.iter_mut().try_for_each(|function| flow::check(function, &outer_names))?;
    program.functions.iter_mut().for_each(|function| live::mark_live_lists(&mut function.body));
    aliasing::check(&program)?;
    uses::fill_in(&mut program);
    uses::check(&program)?;
    Ok(program)
}

fn answer_chooses_states(module: &Module) -> bool {
    let mut calls = module.defs.iter().flat_map(|def| &def.calls);
    module.def("answer").is_some() && calls.any(|name| ["moves", "wins", "draws", "sg"].contains(&name.as_str()))
}
