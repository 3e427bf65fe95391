//! A rule file in which the search answers in place of `value` and `first_wins`.

use crate::lang::tree::{Expression, ExpressionKind, FunctionId, Question, Statement, StatementKind, Uses};
use crate::lang::{Program, Type};

/// Makes `value` return `sg` of its state, and `first_wins` return `wins(start())`.
///
/// A formula stays if the search cannot do without it: `moves` or `start` may call it. The result is the others.
pub fn replace_formulas(program: &mut Program) -> Vec<FunctionId> {
    let hooks = program.hooks;
    let mut replaced = Vec::new();
    let (Some(moves), Some(state)) = (hooks.moves, program.state.clone()) else { return replaced };
    let mut needs: Vec<FunctionId> = [Some(moves), hooks.wins_at_end].into_iter().flatten().collect();
    if let Some(value) = hooks.value {
        let place = program.functions[value].place;
        let mut members: Vec<Expression> = Vec::new();
        for (local, parameter) in program.functions[value].parameters().iter().enumerate() {
            members.push(Expression { kind: ExpressionKind::Local(local), ty: parameter.ty.clone(), place });
        }
        let kind = if members.len() == 1 { members.remove(0).kind } else { ExpressionKind::Tuple(members) };
        replaced.extend(replace(program, value, Question::Sg, Expression { kind, ty: state, place }, &needs));
    }
    if let (Some(first_wins), Some(start)) = (hooks.first_wins, hooks.start) {
        let position = Expression {
            kind: ExpressionKind::Call(start, Vec::new()),
            ty: program.functions[start].result.clone(),
            place: program.functions[first_wins].place,
        };
        needs.push(start);
        replaced.extend(replace(program, first_wins, Question::Wins, position, &needs));
    }
    replaced
}

/// Makes a formula ask the solver, which runs the functions in `needs`. `None` if they call the formula.
fn replace(
    program: &mut Program,
    formula: FunctionId,
    question: Question,
    position: Expression,
    needs: &[FunctionId],
) -> Option<FunctionId> {
    let needed: Vec<Uses> = needs.iter().map(|&id| program.functions[id].uses.clone()).collect();
    if needed.iter().any(|uses| uses.functions.contains(&formula)) {
        return None;
    }
    let place = position.place;
    let ty = if question == Question::Sg { Type::Int } else { Type::Bool };
    let asking = Expression { kind: ExpressionKind::Ask(question, Box::new(position)), ty, place };
    let kind = StatementKind::Return(Some(asking));
    let function = &mut program.functions[formula];
    function.body = vec![Statement { kind, place, comment: None, follows_blank_line: false }];
    function.uses.functions.insert(formula);

    // What is remembered of the formula's results now depends on the fields of the search.
    let functions = program.functions.iter_mut().map(|function| &mut function.uses);
    let globals = program.globals.iter_mut().map(|global| &mut global.uses);
    for uses in functions.chain(globals).filter(|uses| uses.functions.contains(&formula)) {
        uses.fields.extend(needed.iter().flat_map(|uses| &uses.fields));
    }
    Some(formula)
}
