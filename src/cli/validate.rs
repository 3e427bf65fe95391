//! `grundy validate PROBLEM [PATH...]`: whether inputs keep to the layout and the bounds.

use super::{Outcome, input, print, resolve, warn};
use crate::inputs::audit;
use crate::judge::{about, pairs};
use crate::options::Args;
use crate::problem::{Input, Problem};
use crate::spelling::counted;
use std::path::Path;

pub fn run(mut args: Args) -> Outcome {
    let problem = resolve::problem(&mut args)?.problem;
    let mut paths = Vec::new();
    for operand in args.finish(usize::MAX)? {
        paths.extend(inputs_at(&operand)?);
    }
    if paths.is_empty() {
        paths.push("-".into());
    }
    note_unstated_bounds(&problem);
    let mut valid = 0;
    for path in &paths {
        let (name, mut bytes, feed) = input::open(Some(path.clone()))?;
        match audit(&problem, Input { name: &name, bytes: &mut *bytes, feed }) {
            Ok(cases) => {
                valid += 1;
                print(&format!("{name}: valid, {}\n", counted(cases, "case")))?
            }
            Err(violation) => print(&format!("{violation}\n"))?,
        };
    }
    if paths.len() > 1 {
        print(&format!("{valid} of {} valid\n", paths.len()))?;
    }
    Ok(valid == paths.len())
}

/// A file stands for itself, and a folder for the inputs of its pairs.
fn inputs_at(operand: &str) -> Result<Vec<String>, String> {
    let mut inputs = Vec::new();
    for path in pairs::expand_wildcards(Path::new(operand))? {
        let found = if path.is_dir() {
            pairs::find(&path)?.into_iter().map(|pair| pair.input).collect()
        } else {
            vec![path.clone()]
        };
        if found.is_empty() {
            return Err(about(&path)("no inputs, such as 1.in, are there"));
        }
        inputs.extend(found.iter().map(|input| input.to_string_lossy().into_owned()));
    }
    Ok(inputs)
}

fn note_unstated_bounds(problem: &Problem) {
    let layout = &problem.layout;
    let written = if layout.is_listing() { layout.head() } else { 0..layout.fields.len() };
    let unstated = written.filter(|&field| !problem.bounds.fields[field].is_stated);
    let names: Vec<&str> = unstated.map(|field| &layout.fields[field].name[..]).collect();
    if !names.is_empty() {
        warn(&format!("no range is checked for {}; --bounds states one", names.join(", ")));
    }
}
