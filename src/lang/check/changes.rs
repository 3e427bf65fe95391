//! Types what changes a list, a set, a deque or a dict in place.

use super::calls::NAME_A_PART;
use super::containers::set_operations;
use super::expressions::Typed;
use super::inference::Checker;
use super::storing::Inside;
use super::types::Ty;
use crate::lang::library::{self, Gives, Operation, Takes};
use crate::lang::sharing::Outer;
use crate::lang::source::{Fault, fail};
use crate::lang::syntax::{Call, Expr, ExprKind, Stmt, StmtKind};
use crate::lang::tree::{Block, Expression, ExpressionKind, Operator, Slot, Statement, StatementKind, Target};
use crate::lang::walk::Node;
use crate::lang::{Place, Type, build};

const IN_PLACE: &str = "in place, only a list has `+=`, and a set `|=` and its kin; \
                        assign the result, as in `xs = xs * n`, or call a method";

/// What is changed or assigned.
pub struct Destination {
    pub slot: Slot,
    pub inside: Inside,
    /// What must run before the slot is used.
    pub steps: Block,
}

impl Checker<'_> {
    /// The object of a change, and what must run before it. `d.setdefault(k, v)` is `d[k]`, once that is there.
    pub fn changed_object(&mut self, object: &Expr) -> Result<(Typed, Block), Fault> {
        let place = object.place;
        let ExprKind::Method(dict, call) = &object.kind else { return Ok((self.operand(object)?, Block::new())) };
        let ([key, default], "setdefault", Some(_)) = (&call.arguments[..], call.name.text.as_str(), dict.as_name())
        else {
            return Ok((self.operand(object)?, Block::new()));
        };
        let mut key = self.expression(key)?;
        let mut steps = self.name_once("key", &mut key.expression);
        let (key, default) = (Box::new(self.alias(key)), self.expression(default)?);
        self.demand_no_effects(Node::Expression(&default.expression), place, NAME_A_PART);
        let entry = Expr::new(ExprKind::Index(dict.clone(), key.clone()), place);
        let is_absent = Expr::new(ExprKind::Not(Box::new(Expr::new(ExprKind::In(key, dict.clone()), place))), place);
        let store = Stmt::assignment(entry.clone(), self.alias(default));
        steps.extend(self.block(&[Stmt::bare(StmtKind::If(vec![(is_absent, vec![store])], Vec::new()), place)]));
        Ok((self.operand(&entry)?, steps))
    }

    /// The slot of a value that is to be changed. One that lies in no variable gets a local of its own.
    pub fn destination_of(&mut self, mut object: Typed) -> Destination {
        let inside = self.inside_of(&object.expression, &object.ty);
        let root = object.expression.root_mut();
        let mut steps = Block::new();
        match root.kind {
            ExpressionKind::Local(_) => {}
            ExpressionKind::Global(global) => root.kind = ExpressionKind::Local(self.stand_in(Outer::Global(global))),
            ExpressionKind::Field(field) => root.kind = ExpressionKind::Local(self.stand_in(Outer::Field(field))),
            _ => build::name_value(&mut self.scope.locals, &mut steps, build::UNNAMED, root),
        }
        let mut slot = object.expression.as_slot().expect("its root is a local");
        slot.place = root_place(&object.expression);
        Destination { slot, inside, steps }
    }

    /// A method that has an operation.
    pub fn change(&mut self, operation: &'static Operation, object: Typed, call: &Call) -> Result<Typed, Fault> {
        let (name, place) = (&call.name.text, call.name.place);
        if call.arguments.len() + 1 != operation.takes.len() {
            let (found, count) = (self.types.describe(&object.ty), operation.takes.len() - 1);
            return fail(place, format!("`{name}` of {found} takes {count} arguments"));
        }
        let mut arguments = Vec::new();
        for (&takes, argument) in operation.takes[1..].iter().zip(&call.arguments) {
            arguments.push(if takes == Takes::Set { self.set_argument(argument)? } else { self.expression(argument)? });
        }
        self.change_with(operation, object, arguments, place)
    }

    pub fn change_with(
        &mut self,
        operation: &'static Operation,
        object: Typed,
        given: Vec<Typed>,
        place: Place,
    ) -> Result<Typed, Fault> {
        let ty = self.types.outer(&object.ty);
        let Destination { slot, inside, steps } = self.destination_of(object);
        let items = self.part_of(&inside, 0);
        let mut arguments = Vec::new();
        for (takes, mut value) in operation.takes[1..].iter().zip(given) {
            arguments.push(match takes {
                Takes::Item => self.sought_key(value, &items.ty)?,
                Takes::NewItem | Takes::NewItems => {
                    if ty.is_set() {
                        self.check_key(&value.ty, value.expression.place)?;
                    }
                    self.store_inside(if *takes == Takes::NewItem { &items } else { &inside }, &mut value)?;
                    value.expression
                }
                Takes::Set => {
                    let other = self.types.outer(&value.ty);
                    let unfit = |checker: &mut Self, fault| match other.parts() {
                        [element] if other.is_set() => checker.cannot_store(&items, element, place),
                        _ => Err(fault),
                    };
                    self.set_like(&items.ty, value).or_else(|fault| unfit(self, fault))?
                }
                _ => self.as_number(value)?,
            });
        }
        let result = if operation.gives == Gives::Element { ty.parts().last().cloned() } else { None };
        let change = self.typed(
            ExpressionKind::Change { operation, object: slot, arguments },
            result.unwrap_or(Ty::Nothing),
            place,
        );
        Ok(Typed { expression: change.expression.after(steps), ..change })
    }

    /// `append`, `extend`, `pop`, `remove` or `sort` of a list.
    pub fn change_list(&mut self, list: Typed, call: &Call) -> Result<Typed, Fault> {
        let place = call.name.place;
        if call.keyword("key").is_some() {
            self.demand_no_effects(Node::Expression(&list.expression), place, NAME_A_PART);
            let arguments = vec![self.alias(list.clone())];
            let sorted = self.written(&Call { arguments, ..call.renamed("sorted_by_key") })?;
            let message =
                "the key reads the list, which is empty while Python sorts it; write `xs = sorted(xs, key=...)`";
            self.demand_one_mention(&list.expression, &sorted.expression, place, message);
            return self.set_slice(list, &[None, None], sorted, place);
        }
        let whole = list.expression.clone();
        let Destination { slot, inside, mut steps } = self.destination_of(list);
        let element = self.part_of(&inside, 0);
        let kind = match (call.name.text.as_str(), &call.arguments[..]) {
            ("append", [item]) => {
                let mut item = self.expression(item)?;
                self.store_inside(&element, &mut item)?;
                StatementKind::Append { list: slot, item: item.expression }
            }
            ("extend", [items]) => self.extend(slot, &element, items)?,
            ("sort", _) => {
                self.check_ordered(&element.ty, place)?;
                StatementKind::Sort { list: slot, reverse: self.reverse_keyword(call)? }
            }
            ("remove", [item]) => {
                self.demand_no_effects(Node::Expression(&whole), place, NAME_A_PART);
                let item = self.expression(item).and_then(|item| self.sought(item, &element.ty))?;
                let index = Some(Box::new(self.apply(&library::INDEX_OF, vec![whole, item], place).expression));
                StatementKind::Evaluate(
                    self.typed(ExpressionKind::Pop { list: slot, index }, element.ty, place).expression,
                )
            }
            (_, [_, default]) => return fail(default.place, "`pop` of a list takes no default; test `if xs:` first"),
            _ => {
                let index = self.optional_number(call.arguments.first())?.map(Box::new);
                let popped = self.typed(ExpressionKind::Pop { list: slot, index }, element.ty, place);
                return Ok(Typed { expression: popped.expression.after(steps), ..popped });
            }
        };
        steps.push(Statement::bare(kind, place));
        Ok(self.nothing_after(steps, place))
    }

    fn extend(&mut self, list: Slot, element: &Inside, items: &Expr) -> Result<StatementKind, Fault> {
        let place = items.place;
        let (items, early) = self.loop_items(items)?;
        let items =
            self.map_items(items, |checker, mut item| checker.store_inside(element, &mut item).map(|()| item))?;
        let statement = Statement::bare(StatementKind::Extend { list, items: items.iterable }, place);
        self.demand_unchanged(early, std::slice::from_ref(&statement));
        Ok(statement.kind)
    }

    /// `list[start:stop] = items`
    pub fn set_slice(
        &mut self,
        list: Typed,
        bounds: &[Option<Expr>],
        items: Typed,
        place: Place,
    ) -> Result<Typed, Fault> {
        if let Some(Some(step)) = bounds.get(2) {
            return fail(step.place, "a slice with a step cannot be assigned; write a loop");
        }
        match self.types.outer(&list.ty) {
            Ty::List(_) => {}
            Ty::Unknown(_) => return Ok(self.postponed(place)),
            _ => return self.cannot_change(&list),
        }
        let mut arguments = Vec::new();
        for (bound, absent) in bounds.iter().zip([0, i64::MAX - 1]) {
            let absent = Expression { kind: ExpressionKind::Int(absent), ty: Type::Int, place };
            arguments.push(Typed { expression: self.optional_number(bound.as_ref())?.unwrap_or(absent), ty: Ty::Int });
        }
        arguments.iter().for_each(|bound| self.may_swap(&items.expression, &bound.expression));
        let is_list = matches!(self.types.outer(&items.ty), Ty::List(_));
        let alias = self.alias(items);
        arguments.push(self.expression(&if is_list { alias } else { Expr::built_in("list", vec![alias], place) })?);
        self.change_with(&library::SET_SLICE, list, arguments, place)
    }

    pub fn cannot_change<T>(&mut self, object: &Typed) -> Result<T, Fault> {
        let advice = match self.types.outer(&object.ty) {
            Ty::Str => "; build a new string: `s = s[:i] + c + s[i + 1:]`",
            Ty::Tuple(_) | Ty::Sequence(_) => "; make a list of it first: `xs = list(t)`",
            Ty::FrozenSet(_) => "; make a new one, as with `s | {x}`",
            _ => "",
        };
        fail(
            root_place(&object.expression),
            format!("this is {}, which cannot be changed so{advice}", self.types.describe(&object.ty)),
        )
    }

    /// `target += value` and its kin.
    pub fn update(&mut self, target: &Expr, operator: Operator, value: &Expr) -> Result<Vec<StatementKind>, Fault> {
        let place = target.place;
        let Destination { slot, inside, steps } = self.destination(target)?;
        let mut kinds: Vec<StatementKind> = steps.into_iter().map(|step| step.kind).collect();
        let ty = self.types.outer(&inside.ty);
        let old = Typed { expression: self.read_slot(&slot), ty: inside.ty.clone() };
        kinds.push(match (&ty, set_operations(operator)) {
            // It may be a list, which could take what is no value.
            (Ty::Unknown(_), _) if self.is_iterator(value) => return Ok(Vec::new()),
            (Ty::Unknown(_), _) => return self.expression(value).map(|_| Vec::new()),
            (Ty::List(_), _) if operator == Operator::Add => {
                let element = self.part_of(&inside, 0);
                self.extend(slot, &element, value)?
            }
            (Ty::Set(_), Some([_, in_place])) => {
                let other = self.operand(value)?;
                StatementKind::Evaluate(self.change_with(in_place, old, vec![other], place)?.expression)
            }
            _ => {
                let old = self.present(old);
                if self.types.finished(&old.ty).is_mutable() {
                    return fail(place, IN_PLACE);
                }
                let value = self.operand(value)?;
                let mut new = self.binary(operator, old.clone(), value, place)?;
                match new.expression.kind {
                    ExpressionKind::Binary(operator, _, value) if self.fits(&new.ty, &ty) => {
                        StatementKind::Update { slot, operator, value: *value }
                    }
                    _ => {
                        if ty.is_set() {
                            self.note_frozen_update(&ty, place);
                        }
                        self.demand_no_effects(Node::Expression(&old.expression), place, NAME_A_PART);
                        self.store_inside(&inside, &mut new)?;
                        StatementKind::Assign { target: Target::Slot(slot), value: new.expression }
                    }
                }
            }
        });
        Ok(kinds)
    }

    /// What the slot holds, with the types known so far.
    fn read_slot(&mut self, slot: &Slot) -> Expression {
        let mut root = build::read(&self.scope.locals, slot.local, slot.place);
        if self.scope.holders.contains_key(&slot.local) {
            root = self.local(slot.local, slot.place).expression;
        }
        slot.indices.iter().cloned().fold(root, Expression::at)
    }
}

/// That of the name which `grid[i][j]` starts with.
fn root_place(value: &Expression) -> Place {
    if let ExpressionKind::Index { row, .. } = &value.kind { root_place(row) } else { value.place }
}
