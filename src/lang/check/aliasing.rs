//! Checks that a list is changed only while nothing else refers to it, so that a copy and a reference are the same.
//!
//! Each local *owns* some levels of its nested lists: those that were new when it was assigned, and that have not been
//! stored elsewhere or yielded since. Only these may be changed.

use super::sharing::{Level, NO_LEVEL, Share, Sharing, Summary, level_kept_by, new_levels, new_levels_of_items};
use crate::lang::Place;
use crate::lang::source::{Fault, fail};
use crate::lang::tree::{
    Block, Clause, Expression, ExpressionKind, Function, Iterable, IterableKind, LocalId, Program, Slot, Statement,
    StatementKind, Target,
};
use crate::lang::walk::Node;
use std::collections::HashMap;

pub fn check(program: &Program) -> Result<(), Fault> {
    // Summaries start from the best that could be, and only get worse.
    let best = |function: &Function| Summary {
        new_levels: if function.is_cached { 0 } else { NO_LEVEL },
        shared_from: vec![NO_LEVEL; function.parameter_count],
    };
    let mut summaries: Vec<Summary> = program.functions.iter().map(best).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (id, function) in program.functions.iter().enumerate() {
            let summary = Ownership::summary(function, summaries[id].clone(), &summaries)?;
            has_changed |= summary != summaries[id];
            summaries[id] = summary;
        }
    }
    Ok(())
}

/// How many levels a local owns, and the line that made it no more than that.
#[derive(Clone, Copy, PartialEq)]
struct Owned {
    levels: Level,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Parameter,
    Assigned(u32),
    Shared(u32),
}

/// For each local. `None` where no path leads.
type State = Option<Vec<Owned>>;

fn meet(left: State, right: State) -> State {
    let fewer = |(left, right): (&Owned, Owned)| if right.levels < left.levels { right } else { *left };
    match (left, right) {
        (Some(left), Some(right)) => Some(left.iter().zip(right).map(fewer).collect()),
        (left, right) => left.or(right),
    }
}

/// What a running loop still needs of a local.
struct Lock {
    share: Share,
    /// Whether a generator expression reads the local in each round, so that it may not be assigned either.
    is_read_late: bool,
    line: u32,
}

struct Ownership<'a> {
    function: &'a Function,
    summaries: &'a [Summary],
    summary: Summary,
    state: State,
    at_break: State,
    at_continue: State,
    /// The state at the start of a round, for each loop. The function is gone through until none of them changes.
    at_loops: HashMap<Place, State>,
    has_loop_changed: bool,
    locks: Vec<Lock>,
    line: u32,
}

impl<'a> Ownership<'a> {
    fn summary(function: &'a Function, summary: Summary, summaries: &'a [Summary]) -> Result<Summary, Fault> {
        let mut ownership = Ownership {
            function,
            summaries,
            summary,
            state: None,
            at_break: None,
            at_continue: None,
            at_loops: HashMap::new(),
            has_loop_changed: true,
            locks: Vec::new(),
            line: function.place.line,
        };
        while std::mem::take(&mut ownership.has_loop_changed) {
            ownership.state = Some(vec![Owned { levels: 0, cause: Cause::Parameter }; function.locals.len()]);
            ownership.block(&function.body)?;
        }
        Ok(ownership.summary)
    }

    fn block(&mut self, block: &Block) -> Result<(), Fault> {
        block.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Result<(), Fault> {
        self.line = statement.place.line;
        if !matches!(statement.kind, StatementKind::If { .. } | StatementKind::While { .. } | StatementKind::For { .. })
        {
            self.check_pops(Node::Statement(statement))?;
        }
        match &statement.kind {
            StatementKind::Assign { target, value } => {
                let mut stores = Vec::new();
                self.pair_up(target, value, &mut stores);
                stores.into_iter().try_for_each(|(slot, levels)| self.store(slot, levels))?;
            }
            StatementKind::Update { slot, value, .. } => {
                self.keep(|sharing| sharing.keep(value, 0));
                self.store(slot, 0)?;
            }
            StatementKind::Append { list, item } => {
                self.keep(|sharing| sharing.keep(item, 0));
                self.change(list, list.indices.len(), new_levels(item, self.summaries))?;
            }
            StatementKind::Extend { list, items } => self.extend(list, items)?,
            StatementKind::Sort { list, .. } => self.change(list, list.indices.len(), NO_LEVEL)?,
            StatementKind::If { branches, otherwise } => {
                let before = self.state.clone();
                let mut after = None;
                for branch in branches {
                    self.check_pops(Node::Expression(&branch.condition))?;
                    self.block(&branch.body)?;
                    after = meet(after, std::mem::replace(&mut self.state, before.clone()));
                }
                self.block(otherwise)?;
                self.state = meet(after, self.state.take());
            }
            StatementKind::While { condition, body } => {
                self.repeat(statement.place, body, |ownership| ownership.check_pops(Node::Expression(condition)))?;
            }
            StatementKind::For { target, items, body } => self.for_loop(statement.place, target, items, body)?,
            StatementKind::Break => self.at_break = meet(self.at_break.take(), self.state.take()),
            StatementKind::Continue => self.at_continue = meet(self.at_continue.take(), self.state.take()),
            StatementKind::Return(value) => {
                value.iter().for_each(|value| self.returned(value));
                self.state = None;
            }
            StatementKind::Yield(value) => self.keep(|sharing| sharing.keep(value, 0)),
            StatementKind::YieldFrom(items) => self.keep(|sharing| sharing.keep_items(items, 0)),
            StatementKind::Comment(_) | StatementKind::Evaluate(_) | StatementKind::MissingReturn => {}
        }
        Ok(())
    }

    fn owned(&self, local: LocalId) -> Owned {
        self.state.as_ref().map_or(Owned { levels: NO_LEVEL, cause: Cause::Parameter }, |state| state[local])
    }

    fn set(&mut self, local: LocalId, levels: Level, cause: Cause) {
        self.state.iter_mut().for_each(|state| state[local] = Owned { levels, cause });
    }

    fn limit(&mut self, local: LocalId, levels: Level, cause: Cause) {
        if levels < self.owned(local).levels {
            self.set(local, levels, cause);
        }
    }

    fn shares(&self, find: impl FnOnce(&mut Sharing)) -> Vec<Share> {
        let mut sharing = Sharing { summaries: self.summaries, shares: Vec::new() };
        find(&mut sharing);
        sharing.shares
    }

    /// Takes from the locals what `find` says is kept elsewhere.
    fn keep(&mut self, find: impl FnOnce(&mut Sharing)) {
        for Share { local, level } in self.shares(find) {
            // What a parameter owns by now is not the caller's.
            let callers = level.max(self.owned(local).levels);
            if let Some(shared_from) = self.summary.shared_from.get_mut(local) {
                *shared_from = callers.min(*shared_from);
            }
            self.limit(local, level, Cause::Shared(self.line));
        }
    }

    fn returned(&mut self, value: &Expression) {
        let levels = match value.kind {
            ExpressionKind::Local(local) => self.owned(local).levels,
            _ => new_levels(value, self.summaries),
        };
        self.summary.new_levels = self.summary.new_levels.min(levels);
        self.keep(|sharing| sharing.keep(value, 0));
    }

    /// Keeps the value, and finds how many new levels each slot gets.
    fn pair_up<'t>(&mut self, target: &'t Target, value: &Expression, stores: &mut Vec<(&'t Slot, Level)>) {
        if let (Target::Unpack(targets, _), ExpressionKind::Tuple(members)) = (target, &value.kind) {
            return targets.iter().zip(members).for_each(|(target, member)| self.pair_up(target, member, stores));
        }
        // A list that is unpacked after an element was stored could have changed by then.
        let follows_a_change = stores.iter().any(|(slot, _)| !slot.indices.is_empty());
        self.keep(|sharing| sharing.keep(value, if follows_a_change { 0 } else { level_kept_by(target, &value.ty) }));
        let levels = if matches!(target, Target::Slot(_)) { new_levels(value, self.summaries) } else { 0 };
        stores.extend(target.slots().into_iter().map(|slot| (slot, levels)));
    }

    /// Stores a value with this many new levels.
    fn store(&mut self, slot: &Slot, levels: Level) -> Result<(), Fault> {
        if let Some(level) = slot.indices.len().checked_sub(1) {
            return self.change(slot, level, levels);
        }
        if let Some(lock) = self.locks.iter().find(|lock| lock.is_read_late && lock.share.local == slot.local) {
            let name = &self.function.locals[slot.local].name;
            let cause = format!("the generator on line {} still reads `{name}`", lock.line);
            return fail(slot.place, format!("{cause}; write `[` and `]` around it, so that it is worked out first"));
        }
        self.set(slot.local, levels, Cause::Assigned(self.line));
        Ok(())
    }

    /// Changes the list at this level of the slot's local, by putting in elements with `levels` new levels.
    fn change(&mut self, slot: &Slot, level: usize, levels: Level) -> Result<(), Fault> {
        let level = level as Level;
        let name = &self.function.locals[slot.local].name;
        let owned = self.owned(slot.local);
        if owned.levels <= level {
            let may_be_memo = owned.cause == Cause::Parameter && may_be_memo(self.function, slot);
            return fail(slot.place, if may_be_memo { no_memo(name, self.function) } else { not_owned(name, owned) });
        }
        if let Some(lock) = self.locks.iter().find(|lock| lock.share.local == slot.local && lock.share.level <= level) {
            let cause = format!("`{name}` cannot be changed while the loop on line {} goes through it", lock.line);
            return fail(slot.place, format!("{cause}; loop over a copy, `list(...)`, or over the indices"));
        }
        self.limit(slot.local, levels.saturating_add(level + 1), Cause::Assigned(self.line));
        Ok(())
    }

    fn extend(&mut self, list: &Slot, items: &Iterable) -> Result<(), Fault> {
        let is_whole_list = matches!(items.kind, IterableKind::Items(_));
        if !is_whole_list && Node::Iterable(items).and_below().any(|node| node.named_local() == Some(list.local)) {
            return fail(items.place, "this reads the list while it grows; write `list(...)` around it");
        }
        self.keep(|sharing| sharing.keep_items(items, 0));
        self.change(list, list.indices.len(), new_levels_of_items(items, self.summaries))
    }

    fn for_loop(&mut self, place: Place, target: &Target, items: &Iterable, body: &Block) -> Result<(), Fault> {
        self.check_pops(Node::Iterable(items))?;
        let outer_count = self.locks.len();
        self.lock(items);
        self.repeat(place, body, |ownership| {
            ownership.keep(|sharing| sharing.keep_items(items, level_kept_by(target, &items.item)));
            target.slots().into_iter().try_for_each(|slot| {
                ownership.check_pops(Node::Assigned(slot))?;
                ownership.store(slot, 0)
            })
        })?;
        self.locks.truncate(outer_count);
        Ok(())
    }

    /// Locks all that the iterable still looks at while its loop runs.
    fn lock(&mut self, items: &Iterable) {
        let line = self.line;
        let mut held = Vec::new();
        match &items.kind {
            IterableKind::Items(row) => held.push(row),
            IterableKind::Call(_, arguments) => held.extend(arguments),
            IterableKind::Comprehension { clauses, .. } => {
                if let Some(Clause::For { items: first, .. }) = clauses.first() {
                    self.lock(first);
                }
                let late = Node::Iterable(items).children().into_iter().skip(1).flat_map(Node::and_below);
                let read = late.filter(|node| !matches!(node, Node::Assigned(_))).filter_map(Node::named_local);
                self.locks.extend(read.map(|local| Lock {
                    share: Share { local, level: 0 },
                    is_read_late: true,
                    line,
                }));
            }
            _ => {
                for child in Node::Iterable(items).children() {
                    if let Node::Iterable(inner) = child {
                        self.lock(inner);
                    }
                }
            }
        }
        let shares = self.shares(|sharing| held.into_iter().for_each(|value| sharing.keep(value, 0)));
        self.locks.extend(shares.into_iter().map(|share| Lock { share, is_read_late: false, line }));
    }

    /// Goes once through a loop, whose rounds each start with `begin_round`.
    fn repeat(
        &mut self,
        place: Place,
        body: &Block,
        begin_round: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let at_start = meet(self.at_loops.remove(&place).flatten(), self.state.take());
        self.state = at_start.clone();
        let outer = (self.at_break.take(), self.at_continue.take());
        begin_round(self)?;
        self.block(body)?;
        let next_start = meet(at_start.clone(), meet(self.state.take(), self.at_continue.take()));
        self.has_loop_changed |= next_start != at_start;
        self.state = meet(next_start.clone(), self.at_break.take());
        self.at_loops.insert(place, next_start);
        (self.at_break, self.at_continue) = outer;
        Ok(())
    }

    /// Each `pop` changes its list. Nothing else in the statement may see that, so that the order does not matter.
    fn check_pops(&mut self, whole: Node) -> Result<(), Fault> {
        for node in whole.and_below() {
            let Node::Expression(Expression { kind: ExpressionKind::Pop { list, .. }, place, .. }) = node else {
                continue;
            };
            let mentions = |node: Node| node.and_below().filter(|node| node.named_local() == Some(list.local)).count();
            if mentions(whole) > mentions(node) {
                let name = &self.function.locals[list.local].name;
                return fail(
                    *place,
                    format!(
                        "`{name}` is also used elsewhere in this statement; write `x = {name}.pop()` on a line before"
                    ),
                );
            }
            self.change(list, list.indices.len(), NO_LEVEL)?;
        }
        Ok(())
    }
}

/// Whether a change to a parameter seems meant for later calls: no result can hand the changed list back.
fn may_be_memo(function: &Function, changed: &Slot) -> bool {
    !function.is_generator && function.result != function.locals[changed.local].ty
}

fn no_memo(name: &str, function: &Function) -> String {
    format!(
        "`{name}` is a parameter, and a function cannot change its caller's list; to remember results, drop `{name}` \
         and put `@cache` above `{}`. Only a copy can be changed, which no other call sees",
        function.name
    )
}

fn not_owned(name: &str, owned: Owned) -> String {
    match (owned.cause, owned.levels) {
        (Cause::Parameter, _) => {
            format!("`{name}` is a parameter, and its list is the caller's too; copy it first: `{name} = {name}[:]`")
        }
        (Cause::Assigned(line), 0) => {
            format!(
                "the list that `{name}` got on line {line} may have another name too; \
                 change it through that name, as in `grid[i][j] = 1`, or assign a copy, with `[:]`"
            )
        }
        (Cause::Shared(line), 0) => {
            format!(
                "`{name}` was stored or yielded on line {line}, so it cannot change any more; \
                 use a copy there: `{name}[:]`"
            )
        }
        (Cause::Assigned(line) | Cause::Shared(line), _) => format!(
            "the inner lists of `{name}` are shared since line {line}, so they cannot be changed; \
             make each one new, as in `[[0] * m for _ in range(n)]` or `[row[:] for row in grid]`, \
             and give none of them a name of its own"
        ),
    }
}
