//! Turns a parsed file into a typed [`Program`], or says why it cannot.

mod builtins;
mod calls;
mod changes;
mod containers;
mod conversions;
mod demands;
mod expressions;
mod formats;
mod hooks;
mod inference;
mod iterables;
mod methods;
mod operators;
mod outline;
mod results;
mod scope;
mod statements;
mod storing;
mod targets;
mod types;
mod written;

use super::sharing::{self, Draft};
use super::source::Fault;
use super::syntax::{Def, Module};
use super::{Field, Program, Source, lower, uses};
use inference::{Checker, Leniency};
use outline::Outline;

pub use hooks::HOOKS;

pub fn check(source: &Source, module: &Module, fields: &[Field]) -> Result<Program, Fault> {
    let start = hooks::implicit_start(module, fields)?;
    // A parameter of `moves` may only be hiding a field, in a file that chooses its own states.
    let may_lack_start = start.is_some() && answer_chooses_states(module);
    let attempt = |leniency| match infer(source, module, fields, start.as_ref(), leniency) {
        Err(_) if may_lack_start => infer(source, module, fields, None, leniency),
        inferred => inferred,
    };
    let lenient = [Leniency::SplitNames, Leniency::Mix, Leniency::AnswersAsText];
    let draft =
        lenient.into_iter().fold(attempt(Leniency::Exact), |draft, leniency| draft.or_else(|_| attempt(leniency)));
    let mut program = sharing::settle(draft?)?;
    uses::fill_in(&mut program);
    uses::check(&program)?;
    Ok(program)
}

fn infer(
    source: &Source,
    module: &Module,
    fields: &[Field],
    start: Option<&Def>,
    leniency: Leniency,
) -> Result<Draft, Fault> {
    let mut module = module.clone();
    module.defs.extend(start.cloned());
    lower::lower(&mut module, &fields.iter().map(|field| field.name.as_str()).collect::<Vec<&str>>());
    if leniency >= Leniency::SplitNames {
        lower::split_names(&mut module);
    }
    Checker::new(&Outline::new(&module, fields, start.is_some())?, leniency).infer(source)
}

fn answer_chooses_states(module: &Module) -> bool {
    let mut names = module.defs.iter().flat_map(Def::outer_names);
    module.def("answer").is_some() && names.any(|name| ["moves", "wins", "draws", "sg"].contains(&name.as_str()))
}
