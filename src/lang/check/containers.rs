//! Types what makes, joins and compares sets and dicts.

use super::expressions::Typed;
use super::inference::{Checker, Holder};
use super::iterables::Items;
use super::types::Ty;
use crate::lang::library::{self, Gives, Operation};
use crate::lang::sharing::Demand;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind};
use crate::lang::tree::{Comparison, Expression, ExpressionKind, GlobalId, IterableKind, Operator, Reduction};
use crate::lang::{INFINITY, Missing, Place, Type, build};

const FACTORIES: &str = "give `defaultdict` one of `int`, `list`, `set` and their kin, or a `lambda` of a number or of `[]`; \
                         for other values, write `d.setdefault(key, value)`";

/// The operation for an operator between two sets, and that for its `|=` form.
pub fn set_operations(operator: Operator) -> Option<[&'static Operation; 2]> {
    Some(match operator {
        Operator::BitOr => [&library::UNION, &library::ADD_ALL],
        Operator::Subtract => [&library::DIFFERENCE, &library::DISCARD_ALL],
        Operator::BitAnd => [&library::INTERSECTION, &library::KEEP_COMMON],
        Operator::BitXor => [&library::SYMMETRIC_DIFFERENCE, &library::TOGGLE_ALL],
        _ => return None,
    })
}

impl Checker<'_> {
    /// For an element of a set, or a key of a dict.
    pub fn check_key(&mut self, ty: &Ty, place: Place) -> Result<(), Fault> {
        if self.types.finished(ty).has(&Type::is_mutable) {
            let found = self.types.describe(ty);
            return fail(
                place,
                format!(
                    "{found} can change, so it cannot be in a set or be a key; write `tuple(...)` or `frozenset(...)`"
                ),
            );
        }
        self.check_comparable(ty, place)
    }

    pub fn sought_key(&mut self, key: Typed, wanted: &Ty) -> Result<Expression, Fault> {
        self.check_key(&key.ty, key.expression.place)?;
        self.sought(key, wanted)
    }

    /// The key of `dict[key]`. A `defaultdict` may keep it, and so tells its type.
    pub fn key(&mut self, dict: &Typed, key: &Expr) -> Result<Expression, Fault> {
        let mut key = self.expression(key)?;
        let whole = self.inside_of(&dict.expression, &dict.ty);
        let keys = self.part_of(&whole, 0);
        if !matches!(self.types.outer(&dict.ty), Ty::Dict(missing, _) if missing != Missing::Error) {
            return self.sought_key(key, &keys.ty);
        }
        self.check_key(&key.ty, key.expression.place)?;
        self.store_inside(&keys, &mut key).map(|()| key.expression)
    }

    pub fn collect_set(&mut self, set_of: fn(Ty) -> Ty, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let Some(argument) = call.arguments.first() else {
            return Ok(self.empty(set_of, self.site(place, call.offset)));
        };
        let Items { iterable, item } = self.unordered(argument)?;
        self.check_key(&item, place)?;
        Ok(self.reduce(Reduction::Collect, iterable, set_of(item), place))
    }

    /// `dict(...)`, `defaultdict(...)` or `Counter(...)`.
    pub fn dict(&mut self, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        let site = self.site(place, call.offset);
        let (missing, value) = match (call.name.text.as_str(), call.arguments.first()) {
            ("dict", None) => (Missing::Error, self.type_of(Holder::Empty(site, 1))),
            ("dict", Some(pairs)) => return self.dict_of(pairs, place),
            ("Counter", None) => (Missing::Zero, Ty::Int),
            ("Counter", Some(items)) => return self.counting("counts_of", None, items, call),
            (_, factory) => self.factory(factory.expect("the signature asks for it"), call)?,
        };
        let ty = Ty::Dict(missing, [self.type_of(Holder::Empty(site, 0)), value].into());
        let empty = self.typed(ExpressionKind::Blank, ty, place);
        let Some(entries) = call.arguments.get(1) else { return Ok(empty) };
        let arguments = vec![self.alias(empty), entries.clone()];
        self.written(&Call { arguments, ..call.renamed("filled") })
    }

    /// Of what holds no lists, or of a list of those.
    pub fn deep_copy(&mut self, call: &Call) -> Result<Typed, Fault> {
        let mut value = self.operand(&call.arguments[0])?;
        let is_flat = |ty: &Type| !ty.parts().iter().any(|part| part.has(&Type::is_mutable));
        match self.types.finished(&value.ty) {
            Type::Dict(..) if is_flat(&value.expression.ty) => {
                let entries = self.entries(value.clone())?.iterable;
                return Ok(self.reduce(Reduction::Collect, entries, value.ty, call.name.place));
            }
            ty if is_flat(&ty) => {}
            Type::List(row) if is_flat(&row) && !matches!(*row, Type::Dict(..)) => {
                value
                    .expression
                    .wrap(|rows| Expression { ty: rows.ty.clone(), ..build::applied(&library::APART, vec![rows]) });
            }
            _ => {
                return self.wrong_type(
                    &value,
                    "`deepcopy` goes two lists deep; copy each part, as in `[row[:] for row in grid]`",
                );
            }
        }
        Ok(Typed { expression: build::deep_copy(&mut self.scope.locals, value.expression), ..value })
    }

    /// `+`, `-`, `|` or `&` of two Counters.
    pub fn of_two_counters(&mut self, operator: Operator, sides: [Typed; 2], place: Place) -> Result<Typed, Fault> {
        let function = match operator {
            Operator::Add => "sum_of_counts",
            Operator::Subtract => "difference_of_counts",
            Operator::BitOr => "union_of_counts",
            _ => "intersection_of_counts",
        };
        let arguments = sides.map(|side| self.alias(side)).into();
        self.written(&Call::built_in(function, arguments, place))
    }

    /// Calls what counts the items, or takes the counts of a dict.
    pub fn counting(
        &mut self,
        function: &str,
        counter: Option<Expr>,
        items: &Expr,
        call: &Call,
    ) -> Result<Typed, Fault> {
        let mut items = items.clone();
        if !self.is_iterator(&items) {
            let value = self.operand(&items)?;
            let is_dict = matches!(self.types.outer(&value.ty), Ty::Dict(..));
            items.kind = self.alias(value).kind;
            if is_dict {
                let sign = Expr::new(ExprKind::Int(if function == "subtract" { -1 } else { 1 }), items.place);
                return self.written(&match counter {
                    Some(counter) => Call { arguments: vec![counter, items, sign], ..call.renamed("add_given_counts") },
                    None => Call { arguments: vec![items], ..call.renamed("counts_like") },
                });
            }
        }
        self.written(&Call { arguments: counter.into_iter().chain([items]).collect(), ..call.renamed(function) })
    }

    fn dict_of(&mut self, pairs: &Expr, place: Place) -> Result<Typed, Fault> {
        let mut pairs = self.iterable(pairs)?;
        if let IterableKind::Items(dict @ Expression { ty: Type::Dict(..), .. }) = &pairs.iterable.kind {
            pairs = self.entries(Typed::known(dict.clone()))?;
        }
        let entry = match self.types.outer(&pairs.item) {
            Ty::Tuple(entry) if entry.len() == 2 => entry,
            Ty::Unknown(_) => [self.types.unknown(), self.types.unknown()].into(),
            _ => return fail(pairs.iterable.place, "a dict is made of pairs; write `{key: value for ...}`"),
        };
        self.check_key(&entry[0], place)?;
        Ok(self.reduce(Reduction::Collect, pairs.iterable, Ty::Dict(Missing::Error, entry), place))
    }

    /// `dict.items()`
    pub fn entries(&mut self, dict: Typed) -> Result<Items, Fault> {
        let item = match self.types.outer(&dict.ty) {
            Ty::Dict(_, entry) => Ty::Tuple(entry),
            Ty::Unknown(_) => Ty::Tuple([self.types.unknown(), self.types.unknown()].into()),
            _ => return self.wrong_type(&dict, "only a dict has keys and values"),
        };
        let place = dict.expression.place;
        Ok(self.items(IterableKind::Entries(dict.expression), item, place))
    }

    /// What a `defaultdict` gives for a key that it lacks, and the type of that.
    fn factory(&mut self, factory: &Expr, call: &Call) -> Result<(Missing, Ty), Fault> {
        let plain = [("int", Ty::Int), ("bool", Ty::Bool), ("str", Ty::Str)];
        if let Some((_, ty)) = plain.into_iter().find(|(name, _)| factory.as_name() == Some(name)) {
            return Ok((Missing::Blank, ty));
        }
        let call = Call { arguments: Vec::new(), ..call.clone() };
        let value =
            self.expression(&Expr::new(ExprKind::Apply(Box::new(factory.clone()), Box::new(call)), factory.place))?;
        let missing = match &value.expression.kind {
            ExpressionKind::Blank | ExpressionKind::Int(0) | ExpressionKind::Bool(false) => Missing::Blank,
            ExpressionKind::List(items) if items.is_empty() => Missing::Blank,
            ExpressionKind::Str(text) if text.is_empty() => Missing::Blank,
            _ => Missing::Number(self.fixed_number(&value.expression).ok_or(Fault::new(factory.place, FACTORIES))?),
        };
        Ok((missing, value.ty))
    }

    fn fixed_number(&self, value: &Expression) -> Option<i64> {
        match &value.kind {
            _ if value.ty != Type::Int => None,
            ExpressionKind::Infinity => Some(INFINITY),
            ExpressionKind::Negate(inner) => self.fixed_number(inner)?.checked_neg(),
            ExpressionKind::Global(global) => self.numbers.get(global).copied(),
            _ => value.constant(),
        }
    }

    /// Notes a global that is only ever one number.
    pub fn note_number(&mut self, global: GlobalId, value: &Expression) {
        let number = self.fixed_number(value);
        self.numbers.extend(number.map(|number| (global, number)));
    }

    /// The other set, with such elements.
    pub fn set_like(&mut self, element: &Ty, mut other: Typed) -> Result<Expression, Fault> {
        let wanted = match self.types.outer(&other.ty) {
            Ty::Unknown(_) => return Ok(other.expression),
            set if set.is_set() => set.with_parts(vec![element.clone()]),
            _ => return self.wrong_type(&other, "a set is needed; write `set(...)` around it"),
        };
        match self.coerce_or_widen(&mut other.expression, &other.ty, &wanted) {
            true => Ok(other.expression),
            false => Err(self.disagreement("the two sets", &wanted, &other)),
        }
    }

    /// An operation that reads two sets. The result of one that makes a set has the type of the first.
    pub fn on_sets(
        &mut self,
        operation: &'static Operation,
        mut left: Typed,
        right: Typed,
        place: Place,
    ) -> Result<Typed, Fault> {
        let (first, second) = (self.types.outer(&left.ty), self.types.outer(&right.ty));
        if matches!(first, Ty::Unknown(_)) {
            return Ok(self.postponed(place));
        } else if !first.is_set() {
            return self.wrong_type(&left, "a set is needed; write `set(...)` around it");
        }
        let mut element = first.parts()[0].clone();
        if second.is_set()
            && !self.fits(&second.parts()[0], &element)
            && let Some(pattern) = self.types.wider(&element, &second.parts()[0])
        {
            element = self.types.instantiate(&pattern);
            let source = self.inside_of(&left.expression, &left.ty);
            left.ty = first.with_parts(vec![element.clone()]);
            if !self.coerce(&mut left.expression, &first, &left.ty) {
                return self.cannot_store(&source, &left.ty, right.expression.place);
            }
        }
        let right = self.set_like(&element, right)?;
        let ty = if operation.gives == Gives::Same { left.ty } else { Ty::Bool };
        Ok(self.typed(ExpressionKind::Builtin(operation, vec![left.expression, right]), ty, place))
    }

    pub fn of_two_sets(&mut self, operator: Operator, left: Typed, right: Typed, place: Place) -> Result<Typed, Fault> {
        self.on_sets(set_operations(operator).expect("the caller has seen the operator")[0], left, right, place)
    }

    /// Notes `|=` on a frozenset, which would be another thing on a set.
    pub fn note_frozen_update(&mut self, set: &Ty, place: Place) {
        let ty = self.types.finished(set);
        self.notes.demands.push(Demand::NoSetAs { ty, place });
    }

    /// One comparison of two sets or of two dicts.
    pub fn compare_containers(
        &mut self,
        comparison: Comparison,
        mut sides: Vec<Typed>,
        place: Place,
    ) -> Result<Typed, Fault> {
        use Comparison::*;
        let is_strict = matches!(comparison, Less | Greater);
        let mut steps = Vec::new();
        if is_strict {
            sides.iter_mut().for_each(|side| steps.extend(self.name_once("side", &mut side.expression)));
        }
        let [left, right] = [sides[0].clone(), sides[1].clone()];
        let mut holds = match (self.types.outer(&left.ty), comparison) {
            (Ty::Dict(missing, _), Equal | NotEqual) => {
                let function = if missing == Missing::Zero { "has_same_counts" } else { "has_same_entries" };
                let arguments = vec![self.alias(left), self.alias(right)];
                self.written(&Call::built_in(function, arguments, place))?
            }
            (Ty::Dict(..), _) => return fail(place, "dicts have no order; compare their values one by one"),
            (_, Equal | NotEqual) => self.on_sets(&library::IS_SAME_SET, left, right, place)?,
            (_, Less | LessOrEqual) => self.on_sets(&library::IS_SUBSET, left, right, place)?,
            (_, Greater | GreaterOrEqual) => self.on_sets(&library::IS_SUPERSET, left, right, place)?,
        }
        .expression;
        if comparison == NotEqual {
            holds = holds.beside(ExpressionKind::Not(Box::new(holds.clone())), Type::Bool);
        } else if is_strict {
            let [first, second] = [0, 1]
                .map(|side| holds.beside(ExpressionKind::Length(Box::new(sides[side].expression.clone())), Type::Int));
            let sizes = holds.beside(
                ExpressionKind::Compare { first: Box::new(first), rest: vec![(comparison, second)] },
                Type::Bool,
            );
            holds = holds.beside(ExpressionKind::And(Box::new(sizes), Box::new(holds.clone())), Type::Bool);
        }
        Ok(Typed { expression: Expression { ty: Type::Bool, ..holds }.after(steps), ty: Ty::Bool })
    }
}
