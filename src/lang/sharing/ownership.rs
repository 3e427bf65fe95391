//! Finds where a list is changed while something else refers to it. Everywhere else, a copy and a reference are the same.
//!
//! Each local *owns* some levels of its nested lists: those that were new when it was assigned, and that have not been
//! stored elsewhere or yielded since. A parameter that is never assigned owns what the caller does, and each call is
//! then a change of the argument.

use super::levels::{
    Changes, Level, NO_LEVEL, Share, Sharing, Summary, level_kept_by, new_levels, new_levels_of_items,
};
use crate::lang::library::Takes;
use crate::lang::source::Fault;
use crate::lang::tree::{
    Block, Clause, Conversion, Expression, ExpressionKind, Function, FunctionId, Iterable, IterableKind, LocalId, Slot,
    Statement, StatementKind, Target,
};
use crate::lang::walk::Node;
use crate::lang::{Place, Type, build};
use std::collections::{BTreeSet, HashMap, HashSet};

pub struct Findings {
    pub summaries: Vec<Summary>,
    /// For each function.
    pub shared: Vec<Vec<SharedChange>>,
}

pub struct SharedChange {
    /// Why a copy would give another result, and what to write instead.
    pub fault: Fault,
    /// A value in which lists of these types are changed, unless it is only a loop that would see the change.
    pub object: Option<(Expression, BTreeSet<Type>)>,
}

/// `is_outer` says which locals of a function other functions see too.
pub fn examine(functions: &[Function], is_outer: &dyn Fn(FunctionId, LocalId) -> bool) -> Findings {
    // Summaries start from the best that could be, and only get worse.
    let best = |function: &Function| Summary {
        new_levels: if function.is_cached { 0 } else { NO_LEVEL },
        shared_from: vec![NO_LEVEL; function.parameter_count],
        changes: vec![Changes { levels: 0, types: BTreeSet::new(), left_owned: NO_LEVEL }; function.parameter_count],
        // The cache keeps what the result shares with the variables that the function takes from outside.
        may_store: function.is_cached && function.parameter_count > function.named_count,
    };
    let mut summaries: Vec<Summary> = functions.iter().map(best).collect();
    loop {
        let mut shared = Vec::new();
        let mut has_changed = false;
        for (id, function) in functions.iter().enumerate() {
            let (summary, found) =
                Ownership::of(function, summaries[id].clone(), &summaries, &|local| is_outer(id, local));
            has_changed |= summary != summaries[id];
            summaries[id] = summary;
            shared.push(found);
        }
        if !has_changed {
            return Findings { summaries, shared };
        }
    }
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
    is_outer: &'a dyn Fn(LocalId) -> bool,
    /// For each parameter, whether it holds the caller's list all along.
    is_callers: Vec<bool>,
    state: State,
    at_break: State,
    at_continue: State,
    /// The state at the start of a round, for each loop. The function is gone through until none of them changes.
    at_loops: HashMap<*const Block, State>,
    has_loop_changed: bool,
    /// The locals of which something has been kept elsewhere.
    kept: HashSet<LocalId>,
    locks: Vec<Lock>,
    line: u32,
    found: Vec<SharedChange>,
}

impl<'a> Ownership<'a> {
    fn of(
        function: &'a Function,
        summary: Summary,
        summaries: &'a [Summary],
        is_outer: &'a dyn Fn(LocalId) -> bool,
    ) -> (Summary, Vec<SharedChange>) {
        let stores = Node::all_in(&function.body).filter(|node| matches!(node, Node::Assigned(_) | Node::Changed(_)));
        let assigned: HashSet<LocalId> =
            stores.filter(|node| !node.changes_a_list()).filter_map(Node::named_local).collect();
        let is_callers: Vec<bool> =
            (0..function.parameter_count).map(|local| !assigned.contains(&local) && !is_outer(local)).collect();
        let owns_nothing = |local| is_outer(local) || is_callers.get(local) == Some(&false);
        let at_first =
            |local| Owned { levels: if owns_nothing(local) { 0 } else { NO_LEVEL }, cause: Cause::Parameter };
        let first: Vec<Owned> = (0..function.locals.len()).map(at_first).collect();
        let (state, at_break, at_continue, at_loops, kept, locks, found) = Default::default();
        let mut ownership = Ownership {
            function,
            summaries,
            summary,
            is_outer,
            is_callers,
            state,
            at_break,
            at_continue,
            at_loops,
            has_loop_changed: true,
            kept,
            locks,
            line: function.place.line,
            found,
        };
        while std::mem::take(&mut ownership.has_loop_changed) {
            ownership.state = Some(first.clone());
            ownership.found.clear();
            ownership.block(&function.body);
        }
        (ownership.summary, ownership.found)
    }

    fn block(&mut self, block: &Block) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        self.line = statement.place.line;
        if !matches!(statement.kind, StatementKind::If { .. } | StatementKind::While { .. } | StatementKind::For { .. })
        {
            Node::Statement(statement).children().into_iter().for_each(|child| self.work_out(child));
        }
        match &statement.kind {
            StatementKind::Assign { target, value } if self.swap(target, value) => {}
            StatementKind::Assign { target, value } => {
                let mut stores = Vec::new();
                self.pair_up(target, value, &mut stores);
                stores.into_iter().for_each(|(slot, levels)| self.store(slot, levels));
            }
            StatementKind::Update { slot, value, .. } => {
                self.keep(|sharing| sharing.keep(value, 0));
                self.store(slot, 0);
            }
            StatementKind::Append { list, item } => {
                self.keep(|sharing| sharing.keep(item, 0));
                self.change(list, list.indices.len(), new_levels(item, self.summaries));
            }
            StatementKind::Extend { list, items } => self.extend(list, items),
            StatementKind::Sort { list, .. } => self.change(list, list.indices.len(), NO_LEVEL),
            StatementKind::If { branches, otherwise } => {
                let mut after = None;
                for branch in branches {
                    self.work_out(Node::Expression(&branch.condition));
                    let skipped = self.state.clone();
                    self.block(&branch.body);
                    after = meet(after, std::mem::replace(&mut self.state, skipped));
                }
                self.block(otherwise);
                self.state = meet(after, self.state.take());
            }
            StatementKind::While { condition, body } => {
                self.repeat(body, |ownership| ownership.work_out(Node::Expression(condition)));
                self.work_out(Node::Expression(condition));
            }
            StatementKind::For { target, items, body } => self.for_loop(target, items, body),
            StatementKind::Break => self.at_break = meet(self.at_break.take(), self.state.take()),
            StatementKind::Continue => self.at_continue = meet(self.at_continue.take(), self.state.take()),
            StatementKind::Return(value) => {
                value.iter().for_each(|value| self.returned(value));
                self.state = None;
            }
            StatementKind::Yield(value) => self.keep(|sharing| sharing.keep(value, 0)),
            StatementKind::YieldFrom(items) => self.keep(|sharing| sharing.keep_items(items, 0)),
            StatementKind::Fail(_) => self.state = None,
            StatementKind::Comment(_)
            | StatementKind::Evaluate(_)
            | StatementKind::MissingReturn
            | StatementKind::Forget(_) => {}
        }
    }

    /// Follows the changes that working a node out makes.
    fn work_out(&mut self, node: Node) {
        if let Some((function, arguments)) = node.call() {
            return self.call(function, arguments);
        }
        let kind = match node {
            Node::Iterable(Iterable { kind: IterableKind::Comprehension { clauses, element }, .. }) => {
                return self.comprehension(clauses, element);
            }
            Node::Expression(Expression { kind: ExpressionKind::Block(steps, value), .. }) => {
                let skipped = self.state.clone();
                self.block(steps);
                self.work_out(Node::Expression(value));
                return self.state = meet(self.state.take(), skipped);
            }
            Node::Expression(value) => Some(&value.kind),
            _ => None,
        };
        node.children().into_iter().for_each(|child| self.work_out(child));
        match kind {
            Some(ExpressionKind::Pop { list, .. }) => self.change(list, list.indices.len(), NO_LEVEL),
            Some(ExpressionKind::Lend(slot)) if !slot.indices.is_empty() => {
                self.change(slot, slot.indices.len() - 1, NO_LEVEL)
            }
            Some(ExpressionKind::Convert(Conversion::Mix | Conversion::Retag, list)) => {
                self.keep(|sharing| sharing.keep(list, 0))
            }
            Some(ExpressionKind::Change { operation, object, arguments }) => {
                let mut levels = NO_LEVEL;
                for (takes, argument) in operation.takes[1..].iter().zip(arguments) {
                    if let Takes::NewItem | Takes::NewItems = takes {
                        let skipped = Level::from(*takes == Takes::NewItems);
                        self.keep(|sharing| sharing.keep(argument, skipped));
                        levels = new_levels(argument, self.summaries).saturating_sub(skipped);
                    }
                }
                self.change(object, object.indices.len(), levels);
            }
            _ => {}
        }
    }

    fn comprehension(&mut self, clauses: &[Clause], element: &Expression) {
        let outer_count = self.locks.len();
        // A second round sees what the first has shared.
        for _ in 0..2 {
            let before = self.state.clone();
            for (index, clause) in clauses.iter().enumerate() {
                match clause {
                    Clause::If(condition) => self.work_out(Node::Expression(condition)),
                    Clause::For { target, items } => {
                        self.work_out(Node::Iterable(items));
                        self.lock(items);
                        let later = clauses[index + 1..].iter().map(Node::of_clause);
                        self.check_apart(items, later.chain([Node::Expression(element)]).flat_map(Node::and_below));
                        target.slots().into_iter().for_each(|slot| self.set(slot.local, 0, Cause::Assigned(self.line)));
                    }
                }
            }
            self.work_out(Node::Expression(element));
            self.locks.truncate(outer_count);
            let has_lost = |(before, now): (&Owned, &Owned)| before.levels != NO_LEVEL && now.levels < before.levels;
            if !before.iter().flatten().zip(self.state.iter().flatten()).any(has_lost) {
                break;
            }
        }
    }

    fn call(&mut self, function: FunctionId, arguments: &[Expression]) {
        let summary = &self.summaries[function];
        let pairs = || arguments.iter().zip(&summary.changes);
        for (argument, changes) in pairs() {
            match argument.as_slot().filter(|_| changes.levels > 0) {
                Some(slot) => slot.indices.iter().for_each(|index| self.work_out(Node::Expression(index))),
                None => self.work_out(Node::Expression(argument)),
            }
        }
        for (index, (argument, changes)) in pairs().enumerate().filter(|(_, (_, changes))| changes.levels > 0) {
            let Some(slot) = argument.as_slot() else {
                if new_levels(argument, self.summaries) < changes.levels {
                    let message = "the function changes this, which may have another name too; pass it by that name, or pass a copy";
                    self.report(argument.place, message.into(), Some((argument.clone(), changes.types.clone())));
                }
                continue;
            };
            let depth = slot.indices.len() as Level;
            self.change_levels(&slot, depth + changes.levels, changes.types.clone());
            self.limit(slot.local, changes.left_owned.saturating_add(depth), Cause::Shared(self.line));
            let others = arguments.iter().enumerate().filter(|&(other, _)| other != index);
            let shares = self.shares(|sharing| others.for_each(|(_, other)| sharing.keep(other, 0)));
            if shares.iter().any(|share| share.local == slot.local) {
                let message = "the function changes this, and gets it in another argument too; pass a copy there";
                self.report(slot.place, message.into(), None);
            }
        }
        if summary.may_store {
            let unchanged = pairs().zip(&summary.shared_from).filter(|((_, changes), _)| changes.levels == 0);
            self.keep(|sharing| unchanged.for_each(|((argument, _), &level)| sharing.keep(argument, level)));
            self.summary.may_store = true;
        }
    }

    fn report(&mut self, place: Place, message: String, object: Option<(Expression, BTreeSet<Type>)>) {
        self.summary.may_store |= object.is_some();
        self.found.push(SharedChange { fault: Fault::new(place, message), object });
    }

    fn owned(&self, local: LocalId) -> Owned {
        self.state.as_ref().map_or(Owned { levels: NO_LEVEL, cause: Cause::Parameter }, |state| state[local])
    }

    fn is_callers(&self, local: LocalId) -> bool {
        self.is_callers.get(local) == Some(&true)
    }

    fn set(&mut self, local: LocalId, levels: Level, cause: Cause) {
        let levels = if (self.is_outer)(local) { 0 } else { levels };
        self.state.iter_mut().for_each(|state| state[local] = Owned { levels, cause });
    }

    fn limit(&mut self, local: LocalId, levels: Level, cause: Cause) {
        if levels < self.owned(local).levels {
            self.set(local, levels, cause);
        }
        if let Some(changes) = self.summary.changes.get_mut(local) {
            changes.left_owned = changes.left_owned.min(levels);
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
            let callers = if self.is_callers(local) { level } else { level.max(self.owned(local).levels) };
            self.kept.insert(local);
            if let Some(shared_from) = self.summary.shared_from.get_mut(local) {
                *shared_from = callers.min(*shared_from);
            }
            self.limit(local, level, Cause::Shared(self.line));
        }
    }

    fn returned(&mut self, value: &Expression) {
        let levels = match value.kind {
            ExpressionKind::Local(local) if !self.is_callers(local) => self.owned(local).levels,
            _ => new_levels(value, self.summaries),
        };
        self.summary.new_levels = self.summary.new_levels.min(levels);
        self.keep(|sharing| sharing.keep(value, 0));
    }

    /// Follows `old, new = new, old` of two plain locals, which shares nothing. False for any other assignment.
    fn swap(&mut self, target: &Target, value: &Expression) -> bool {
        let (Target::Unpack(targets, _), ExpressionKind::Tuple(members)) = (target, &value.kind) else { return false };
        let ([Target::Slot(first), Target::Slot(second)], [new_first, new_second]) = (&targets[..], &members[..])
        else {
            return false;
        };
        let is_plain = |slot: &Slot, other: &Expression| {
            matches!(other.kind, ExpressionKind::Local(local) if local == slot.local)
                && slot.indices.is_empty()
                && slot.local >= self.function.parameter_count
                && !(self.is_outer)(slot.local)
                && self.locks.iter().all(|lock| lock.share.local != slot.local)
        };
        let is_swap = is_plain(first, new_second) && is_plain(second, new_first);
        if is_swap {
            self.kept.extend([first.local, second.local]);
            self.state.iter_mut().for_each(|state| state.swap(first.local, second.local));
        }
        is_swap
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
    fn store(&mut self, slot: &Slot, levels: Level) {
        if let Some(level) = slot.indices.len().checked_sub(1) {
            return self.change(slot, level, levels);
        }
        if let Some(lock) = self.locks.iter().find(|lock| lock.is_read_late && lock.share.local == slot.local) {
            let name = &self.function.locals[slot.local].name;
            let cause = format!("the loop on line {} still reads `{name}`", lock.line);
            self.report(slot.place, format!("{cause}; write `list(...)` around what it goes through"), None);
        }
        self.summary.may_store |= (self.is_outer)(slot.local);
        self.set(slot.local, levels, Cause::Assigned(self.line));
    }

    /// Changes the list at this level of the slot's local, by putting in elements with `levels` new levels.
    fn change(&mut self, slot: &Slot, level: usize, levels: Level) {
        let types = build::types_on_path(&self.function.locals, slot).take(level + 1).enumerate();
        let changed = types.filter(|&(at, ty)| at == level || ty.adds_keys());
        self.change_levels(slot, level as Level + 1, changed.map(|(_, ty)| ty.clone()).collect());
        self.limit(slot.local, levels.saturating_add(level as Level + 1), Cause::Assigned(self.line));
    }

    /// Changes lists of these types, within so many levels of the slot's local.
    fn change_levels(&mut self, slot: &Slot, levels: Level, types: BTreeSet<Type>) {
        let name = &self.function.locals[slot.local].name;
        let owned = self.owned(slot.local);
        if self.is_callers(slot.local) {
            let changes = &mut self.summary.changes[slot.local];
            changes.levels = changes.levels.max(levels);
            changes.types.extend(types.iter().cloned());
            self.summary.may_store = true;
        }
        if owned.levels < levels {
            let object = build::read(&self.function.locals, slot.local, slot.place);
            self.report(slot.place, not_owned(name, owned), Some((object, types)));
        } else if let Some(lock) =
            self.locks.iter().find(|lock| lock.share.local == slot.local && lock.share.level < levels)
        {
            let cause = format!("`{name}` is changed while the loop on line {} goes through it", lock.line);
            self.report(slot.place, format!("{cause}; loop over a copy, `list(...)`, or over the indices"), None);
        }
    }

    fn extend(&mut self, list: &Slot, items: &Iterable) {
        let is_whole_list = matches!(items.kind, IterableKind::Items(_));
        if !is_whole_list && Node::Iterable(items).and_below().any(|node| node.named_local() == Some(list.local)) {
            self.report(items.place, "this reads the list while it grows; write `list(...)` around it".into(), None);
        }
        self.keep(|sharing| sharing.keep_items(items, 0));
        self.change(list, list.indices.len(), new_levels_of_items(items, self.summaries));
    }

    fn for_loop(&mut self, target: &Target, items: &Iterable, body: &Block) {
        self.work_out(Node::Iterable(items));
        self.check_apart(items, Node::all_in(body));
        let outer_count = self.locks.len();
        self.lock(items);
        // What only the loop's own variables share is safe by the lock, and ends with the loop.
        let is_passing = |ownership: &Self, slot: &&Slot| {
            slot.indices.is_empty() && !ownership.kept.contains(&slot.local) && ownership.is_only_in_loops(slot.local)
        };
        let is_kept =
            |ownership: &Self| is_live(items) || !target.slots().iter().all(|slot| is_passing(ownership, slot));
        let was_kept = is_kept(self);
        self.repeat(body, |ownership| {
            if was_kept {
                ownership.keep(|sharing| sharing.keep_items(items, level_kept_by(target, &items.item)));
            }
            for slot in target.slots() {
                ownership.work_out(Node::Assigned(slot));
                ownership.store(slot, 0);
            }
        });
        self.has_loop_changed |= was_kept != is_kept(self);
        self.locks.truncate(outer_count);
        self.work_out(Node::Iterable(items));
    }

    /// Whether only loops assign the local, and nothing outside their bodies names it.
    fn is_only_in_loops(&self, local: LocalId) -> bool {
        let names_it = |node: &Node| node.named_local() == Some(local);
        let mut waiting: Vec<Node> = self.function.body.iter().map(Node::Statement).collect();
        while let Some(node) = waiting.pop().filter(|_| self.function.locals[local].ty.has(&Type::is_mutable)) {
            match node {
                Node::Statement(Statement { kind: StatementKind::For { target, items, .. }, .. })
                    if target.slots().iter().any(|slot| slot.local == local) =>
                {
                    waiting.push(Node::Iterable(items));
                }
                _ if names_it(&node) => return false,
                _ => waiting.extend(node.children()),
            }
        }
        !(self.is_outer)(local) || !self.function.locals[local].ty.has(&Type::is_mutable)
    }

    /// A generator that changes a list has it to itself until its loop ends.
    fn check_apart<'t>(&mut self, items: &Iterable, mut round: impl Iterator<Item = Node<'t>>) {
        let generators =
            Node::Iterable(items).and_below().filter(|node| matches!(node, Node::Iterable(_))).filter_map(Node::call);
        let arguments =
            generators.flat_map(|(function, arguments)| arguments.iter().zip(&self.summaries[function].changes));
        let lent: Vec<Slot> = arguments
            .filter(|(_, changes)| changes.levels > 0)
            .filter_map(|(argument, _)| argument.as_slot())
            .collect();
        if !lent.is_empty()
            && let Some(slot) = round.find_map(|node| lent.iter().find(|slot| node.named_local() == Some(slot.local)))
        {
            let message = "the generator changes this while the loop uses it; let it yield copies, and write `list(...)` around it";
            self.report(slot.place, message.into(), None);
        }
    }

    /// Locks all that the iterable still looks at while its loop runs.
    fn lock(&mut self, items: &Iterable) {
        let line = self.line;
        let mut held = Vec::new();
        match &items.kind {
            // A loop over a dict has a list of its keys, and looks each value up.
            IterableKind::Items(Expression { ty: Type::Dict(..), .. }) => {}
            &IterableKind::Entries(Expression { kind: ExpressionKind::Local(local), .. }) => {
                self.locks.push(Lock { share: Share { local, level: 1 }, is_read_late: true, line });
            }
            IterableKind::Items(row) | IterableKind::Entries(row) => held.push(row),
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
    fn repeat(&mut self, body: &Block, begin_round: impl FnOnce(&mut Self)) {
        let place = std::ptr::from_ref(body);
        let at_start = meet(self.at_loops.remove(&place).flatten(), self.state.take());
        self.state = at_start.clone();
        let outer = (self.at_break.take(), self.at_continue.take());
        begin_round(self);
        self.block(body);
        let next_start = meet(at_start.clone(), meet(self.state.take(), self.at_continue.take()));
        self.has_loop_changed |= next_start != at_start;
        self.state = meet(next_start.clone(), self.at_break.take());
        self.at_loops.insert(place, next_start);
        (self.at_break, self.at_continue) = outer;
    }
}

/// Whether the loop takes its items from a list that may change meanwhile.
fn is_live(items: &Iterable) -> bool {
    Node::Iterable(items)
        .and_below()
        .any(|node| matches!(node, Node::Iterable(Iterable { kind: IterableKind::Live(_), .. })))
}

fn not_owned(name: &str, owned: Owned) -> String {
    match (owned.cause, owned.levels) {
        (Cause::Parameter, _) => {
            format!("`{name}` may be the caller's list or another; give the other a name of its own")
        }
        _ if name == build::UNNAMED => {
            "what this changes may have a name too; change it through that name, as in `grid[i][j] = 1`".into()
        }
        (Cause::Assigned(line), 0) => format!(
            "what `{name}` got on line {line} may have another name too; \
             change it through that name, as in `grid[i][j] = 1`, or assign a copy, with `.copy()`"
        ),
        (Cause::Shared(line), 0) => format!(
            "`{name}` was stored or yielded on line {line}, and is changed after that; use a copy there: `{name}.copy()`"
        ),
        (Cause::Assigned(line) | Cause::Shared(line), _) => format!(
            "the inner lists of `{name}` are shared since line {line}, and are changed after that; \
             make each one new, as in `[[0] * m for _ in range(n)]` or `[row[:] for row in grid]`, \
             and give none of them a name of its own"
        ),
    }
}
