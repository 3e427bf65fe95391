//! Rewrites a parsed file in plainer Python, before types are known. None of it can fail: what is left as it was, the
//! checker refuses.

mod choices;
mod endings;
mod one_use;
mod top_level;
mod webs;

pub use one_use::{is_drained_first, is_used_once};
pub use top_level::{is_constant, locals_of_steps};
pub use webs::split_names;

use super::syntax::{Def, Module, Role, Stmt, free_names};

pub fn lower(module: &mut Module, fields: &[&str]) {
    choices::number_functions(module, fields);
    endings::return_none(module);
    one_use::move_generators(module);
    one_use::mark_groups(module);
    top_level::take_apart(module, fields);
}

/// Each name in these statements, in the order in which Python meets them.
pub fn mentions(block: &[Stmt]) -> Vec<(String, Role)> {
    let mut found = Vec::new();
    free_names(&mut block.to_vec(), &mut |name, role| found.extend(name.mentioned().map(|name| (name.clone(), role))));
    found
}

impl Role {
    pub fn assigns(self) -> bool {
        matches!(self, Role::Assigned | Role::Updated)
    }
}

impl Def {
    /// Its parameters, and then the names that it assigns: as in Python, those are locals in all of it.
    pub fn local_names(&self) -> Vec<String> {
        let is_outer = |name: &str| self.globals.iter().chain(&self.nonlocals).any(|outer| outer.text == name);
        let mut seen = std::collections::HashSet::new();
        let assigned = mentions(&self.body).into_iter().filter(|(name, role)| role.assigns() && !is_outer(name));
        let parameters = self.parameters.iter().map(|parameter| parameter.name.text.clone());
        parameters.chain(assigned.map(|(name, _)| name)).filter(|name| seen.insert(name.clone())).collect()
    }

    /// The names that it takes from outside.
    pub fn outer_names(&self) -> Vec<String> {
        let locals: std::collections::HashSet<String> = self.local_names().into_iter().collect();
        let in_body = mentions(&self.body).into_iter().map(|(name, _)| name).filter(|name| !locals.contains(name));
        let defaults = self.parameters.iter().filter_map(|parameter| parameter.default.as_ref()?.as_name());
        in_body.chain(defaults.map(String::from)).collect()
    }
}

impl Module {
    /// The functions anywhere inside this one, or with `None` all functions.
    fn inside(&self, outer: Option<usize>) -> Vec<usize> {
        let is_inside = |&def: &usize| {
            std::iter::successors(Some(Some(def)), |def| def.map(|def| self.defs[def].parent))
                .skip(1)
                .any(|def| def == outer)
        };
        (0..self.defs.len()).filter(is_inside).collect()
    }
}
