//! Splits a local into several, where no read can get the values of two assignments: `piles = list(piles)`. Each may
//! then have a type of its own. The assignments and reads that belong together are a *web*.

use crate::lang::syntax::{Expr, ExprKind, MARK, Module, Role, Stmt, StmtKind, StmtPart, free_names};
use crate::math::UnionFind;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// For each local, the mentions that may have given it its value. `None` where no path leads.
type Reaching = Option<BTreeMap<String, BTreeSet<usize>>>;

pub fn split_names(module: &mut Module) {
    for index in 0..module.defs.len() {
        let mut names: BTreeSet<String> = module.defs[index].local_names().into_iter().collect();
        for inner in module.inside(Some(index)) {
            module.defs[inner].outer_names().iter().for_each(|name| _ = names.remove(name));
        }
        names.remove("_");
        let def = &mut module.defs[index];
        // The first mention of each name is the function's start.
        let starts: BTreeMap<String, usize> = names.into_iter().zip(0..).collect();
        let reaching = Some(starts.iter().map(|(name, &start)| (name.clone(), [start].into())).collect());
        let (numbers, read, exits) = Default::default();
        let mut webs = Webs { numbers, webs: UnionFind::new(starts.len()), read, reaching, exits };
        webs.block(&mut def.body);
        let keep_their_names: BTreeSet<usize> = (0..starts.len()).map(|start| webs.webs.root(start)).collect();
        // A local that may be read before it has a value must stay one, or that read would get a name from outside.
        let parameters = def.parameter_names();
        let is_read_early =
            |(name, start): &(&String, &usize)| webs.read.contains(start) && !parameters.contains(&name.as_str());
        let whole: Vec<&String> = starts.iter().filter(is_read_early).map(|(name, _)| name).collect();
        free_names(&mut def.body, &mut |mention, _| {
            let Some(&number) = webs.numbers.get(&std::ptr::from_ref(mention)) else { return };
            let web = webs.webs.root(number);
            if let Some(name) =
                mention.mentioned().filter(|name| !keep_their_names.contains(&web) && !whole.contains(&&**name))
            {
                *name += &format!("{MARK}{web}");
            }
        });
    }
}

fn meet(left: Reaching, right: Reaching) -> Reaching {
    let (Some(mut all), Some(more)) = (left.clone(), right.clone()) else { return left.or(right) };
    more.into_iter().for_each(|(name, mentions)| all.entry(name).or_default().extend(mentions));
    Some(all)
}

/// Whether it has a generator or a `lambda`, which read their names in each round of the loop.
fn reads_late(items: &mut Expr) -> bool {
    matches!(items.kind, ExprKind::Generator(_) | ExprKind::Lambda(..)) || items.children().into_iter().any(reads_late)
}

struct Webs {
    numbers: HashMap<*const Expr, usize>,
    webs: UnionFind,
    /// The mentions whose value something reads.
    read: BTreeSet<usize>,
    reaching: Reaching,
    /// For each loop around: what reaches its `break`s, and what its `continue`s.
    exits: Vec<[Reaching; 2]>,
}

impl Webs {
    /// An assignment inside an expression may be skipped, so it `replaces` nothing.
    fn visit(&mut self, whole: &mut Expr, role: Role) {
        let replaces = role == Role::Assigned;
        whole.free_names(role, &mut |mention, role| {
            let address = std::ptr::from_ref(mention);
            let Some(sources) = mention.mentioned().and_then(|name| self.reaching.as_mut()?.get_mut(name)) else {
                return;
            };
            let number = *self.numbers.entry(address).or_insert_with(|| self.webs.add());
            if role == Role::Assigned && replaces {
                *sources = [number].into();
            } else {
                sources.iter().for_each(|&source| _ = self.webs.join(source, number));
                self.read.extend(sources.iter());
            }
        });
    }

    fn block(&mut self, block: &mut [Stmt]) {
        block.iter_mut().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match &mut statement.kind {
            StmtKind::If(branches, otherwise) => {
                let mut after = None;
                for (condition, body) in branches {
                    self.visit(condition, Role::Read);
                    let skipped = self.reaching.clone();
                    self.block(body);
                    after = meet(after, std::mem::replace(&mut self.reaching, skipped));
                }
                self.block(otherwise);
                self.reaching = meet(after, self.reaching.take());
            }
            StmtKind::While(condition, body) => self.repeat(body, |webs| webs.visit(condition, Role::Read)),
            StmtKind::For(target, items, body) => {
                self.visit(items, Role::Read);
                self.repeat(body, |webs| {
                    if reads_late(items) {
                        webs.visit(items, Role::Read);
                    }
                    webs.visit(target, Role::Assigned);
                });
            }
            StmtKind::Break | StmtKind::Continue => {
                let exits = self.exits.last_mut().expect("the parser has seen the loop");
                let exit = &mut exits[usize::from(matches!(statement.kind, StmtKind::Continue))];
                *exit = meet(exit.take(), self.reaching.take());
            }
            _ => {
                for part in statement.parts() {
                    match part {
                        StmtPart::Expr(value, role) => self.visit(value, role),
                        StmtPart::Block(inner) => self.block(inner),
                    }
                }
                if matches!(statement.kind, StmtKind::Return(_) | StmtKind::Fail(_)) {
                    self.reaching = None;
                }
            }
        }
    }

    /// Goes once through a loop. A stand-in holds the place of all that reaches the start of a round.
    fn repeat(&mut self, body: &mut [Stmt], begin_round: impl FnOnce(&mut Webs)) {
        let before = self.reaching.clone();
        let Some(names) = &mut self.reaching else { return };
        let at_start: Vec<(String, usize)> = names.keys().map(|name| (name.clone(), self.webs.add())).collect();
        at_start.iter().for_each(|(name, start)| _ = names.insert(name.clone(), [*start].into()));
        self.exits.push([None, None]);
        begin_round(self);
        self.block(body);
        let [at_break, at_continue] = self.exits.pop().expect("it was pushed");
        let at_head = meet(before, meet(self.reaching.take(), at_continue)).expect("a path leads to the loop");
        let mut after = meet(Some(at_head.clone()), at_break).expect("the same");
        for (name, start) in at_start {
            if self.read.contains(&start) {
                at_head[&name].iter().for_each(|&source| _ = self.webs.join(source, start));
                self.read.extend(&at_head[&name]);
            }
            after.entry(name).or_default().remove(&start);
        }
        self.reaching = Some(after);
    }
}
