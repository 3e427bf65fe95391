//! Finds the loops that can run many rounds at once.

use super::{ColumnId, ITEM_COLUMNS, LaneLoop, MOST_STEPS, Step};
use crate::lang::run::code::{Address, Instruction, Register};
use crate::lang::tree::{Comparison, Operator};
use std::collections::BTreeMap;

impl LaneLoop {
    /// The loop whose foot is at this address, if it suits. The registers below `variables` outlive a round.
    pub fn ending_at(instructions: &[Instruction], foot: usize, variables: usize) -> Option<LaneLoop> {
        use Instruction::*;
        let (to, items, target) = match instructions[foot] {
            NextNumber { to, target, .. } | NextWord { to, target, .. } => (to, 1, target),
            NextIndexed { to, is_string: false, target, .. } | NextPair { to, target, .. } => (to, 2, target),
            _ => return None,
        };
        let (&(Yield { from, width } | YieldStates { from, width }), body) =
            instructions.get(target as usize..foot)?.split_last()?
        else {
            return None;
        };
        let steps = vec![Step::Item; ITEM_COLUMNS];
        let plan = LaneLoop { foot: instructions[foot], steps, assignments: Vec::new(), yielded: Vec::new() };
        let mut planner = Planner { plan, variables, columns: BTreeMap::new() };
        (0..items).try_for_each(|item| planner.assign(to + item, item.into()))?;
        body.iter().try_for_each(|&instruction| planner.add(instruction, foot as Address))?;
        planner.plan.yielded = (from..from + width).map(|register| planner.read(register)).collect();
        (planner.plan.steps.len() <= MOST_STEPS).then_some(planner.plan)
    }
}

struct Planner {
    plan: LaneLoop,
    variables: usize,
    /// What each register holds by now.
    columns: BTreeMap<Register, ColumnId>,
}

impl Planner {
    fn step(&mut self, step: Step) -> ColumnId {
        self.plan.steps.push(step);
        self.plan.steps.len() - 1
    }

    fn read(&mut self, register: Register) -> ColumnId {
        let column = self.columns.get(&register).copied().unwrap_or_else(|| self.step(Step::Register(register)));
        self.columns.insert(register, column);
        column
    }

    /// `None` if a round would read what the round before has written, or if a variable is written twice.
    fn assign(&mut self, register: Register, column: ColumnId) -> Option<()> {
        let was_read = self.plan.steps.iter().any(|step| matches!(*step, Step::Register(read) if read == register));
        let is_variable = usize::from(register) < self.variables;
        if was_read || is_variable && self.plan.assignments.iter().any(|&(other, ..)| other == register) {
            return None;
        }
        self.columns.insert(register, column);
        self.plan.assignments.extend(is_variable.then_some((register, column, self.plan.steps.len())));
        Some(())
    }

    fn apply(&mut self, to: Register, operator: Operator, a: Step, b: Step) -> Option<()> {
        let [a, b] = [a, b].map(|operand| self.operand(operand));
        let column = self.step(Step::Apply(operator, a, b));
        self.assign(to, column)
    }

    fn operand(&mut self, operand: Step) -> ColumnId {
        if let Step::Register(register) = operand { self.read(register) } else { self.step(operand) }
    }

    fn skip_if(&mut self, comparison: Comparison, a: Register, b: Step) -> Option<()> {
        let (a, b) = (self.read(a), self.operand(b));
        self.step(Step::SkipIf(comparison, a, b));
        Some(())
    }

    fn copy(&mut self, to: Register, from: Step) -> Option<()> {
        let column = self.operand(from);
        self.assign(to, column)
    }

    /// `None` if the instruction does not suit.
    fn add(&mut self, mut instruction: Instruction, foot: Address) -> Option<()> {
        use Step::{Constant, Register as Held, Slot};
        use {Comparison::*, Instruction::*};
        if instruction.target_mut().is_some_and(|target| *target != foot) {
            return None;
        }
        match instruction {
            Load { to, value } => self.copy(to, Constant(value)),
            Move { to, from } => self.copy(to, Held(from)),
            Field { to, slot } | Global { to, slot, .. } => self.copy(to, Slot(slot)),
            Add { to, a, b } => self.apply(to, Operator::Add, Held(a), Held(b)),
            Subtract { to, a, b } => self.apply(to, Operator::Subtract, Held(a), Held(b)),
            Multiply { to, a, b } => self.apply(to, Operator::Multiply, Held(a), Held(b)),
            Divide { to, a, b } => self.apply(to, Operator::FloorDivide, Held(a), Held(b)),
            Modulo { to, a, b } => self.apply(to, Operator::Modulo, Held(a), Held(b)),
            ShiftLeft { to, a, b } => self.apply(to, Operator::ShiftLeft, Held(a), Held(b)),
            ShiftRight { to, a, b } => self.apply(to, Operator::ShiftRight, Held(a), Held(b)),
            And { to, a, b } => self.apply(to, Operator::BitAnd, Held(a), Held(b)),
            Or { to, a, b } => self.apply(to, Operator::BitOr, Held(a), Held(b)),
            Xor { to, a, b } => self.apply(to, Operator::BitXor, Held(a), Held(b)),
            AddConstant { to, a, b } => self.apply(to, Operator::Add, Held(a), Constant(b)),
            SubtractFromConstant { to, a, b } => self.apply(to, Operator::Subtract, Constant(a), Held(b)),
            MultiplyConstant { to, a, b } => self.apply(to, Operator::Multiply, Held(a), Constant(b)),
            DivideConstant { to, a, b } => self.apply(to, Operator::FloorDivide, Held(a), Constant(b)),
            ModuloConstant { to, a, b } => self.apply(to, Operator::Modulo, Held(a), Constant(b)),
            AndConstant { to, a, b } => self.apply(to, Operator::BitAnd, Held(a), Constant(b)),
            XorConstant { to, a, b } => self.apply(to, Operator::BitXor, Held(a), Constant(b)),
            ShiftRightConstant { to, a, b } => self.apply(to, Operator::ShiftRight, Held(a), Constant(b.into())),
            Bit { to, b } => self.apply(to, Operator::ShiftLeft, Constant(1), Held(b)),
            TestBit { to, a, b } => {
                let shifted = Step::Apply(Operator::ShiftRight, self.read(a), self.read(b));
                self.apply(to, Operator::BitAnd, shifted, Constant(1))
            }
            Word { to, row, index } => {
                let element = Step::Element(self.read(row), self.read(index));
                self.copy(to, element)
            }
            IfLess { a, b, .. } => self.skip_if(Less, a, Held(b)),
            IfAtMost { a, b, .. } => self.skip_if(LessOrEqual, a, Held(b)),
            IfEqual { a, b, .. } => self.skip_if(Equal, a, Held(b)),
            IfUnequal { a, b, .. } => self.skip_if(NotEqual, a, Held(b)),
            IfBelowConstant { a, b, .. } => self.skip_if(Less, a, Constant(b)),
            IfAboveConstant { a, b, .. } => self.skip_if(Greater, a, Constant(b)),
            IfConstant { a, b, .. } => self.skip_if(Equal, a, Constant(b)),
            IfNotConstant { a, b, .. } => self.skip_if(NotEqual, a, Constant(b)),
            _ => None,
        }
    }
}
