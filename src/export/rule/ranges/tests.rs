use super::number::Number;
use crate::lang::tree::Operator::*;
use crate::math::Dice;

/// A value, and a number that holds it and its difference from the parameter.
fn draw(dice: &mut Dice, parameter: i64) -> (i64, Number) {
    let mut any = || (dice.between(0, 40) as i64 - 10) << dice.pick(&[0, 0, 0, 20, 55]);
    let (value, other) = (any(), any());
    let holds_both = |a: i64, b: i64| Number::exactly(a).or(Number::exactly(b));
    let from_parameter = Number::ANY.as_parameter(0).plus(holds_both(value - parameter, other));
    (value, holds_both(value, any()).and(from_parameter))
}

#[test]
fn a_range_holds_every_result() {
    let operators = [Add, Subtract, Multiply, FloorDivide, Modulo, Power, ShiftLeft, ShiftRight, BitAnd, BitOr, BitXor];
    let mut dice = Dice::new(1);
    for _ in 0..20_000 {
        let parameter = dice.between(0, 20) as i64 - 5;
        let ((a, left), (b, right)) = (draw(&mut dice, parameter), draw(&mut dice, parameter));
        let by_operators = operators.map(|operator| (operator.apply(a, b), left.apply(operator, right)));
        let others = [
            (Some(a.min(b)), left.min(right)),
            (Some(a.max(b)), left.max(right)),
            (Some(b), left.widened(right)),
            ((a != b).then_some(a), left.other_than(right)),
        ];
        for (place, (value, number)) in by_operators.into_iter().chain(others).enumerate() {
            let holds = |value: i128| {
                number.range().contains(value) && number.step_from(0).contains(value - i128::from(parameter))
            };
            assert!(value.is_none_or(|value| holds(value.into())), "operation {place} on {a} and {b}");
        }
    }
}
