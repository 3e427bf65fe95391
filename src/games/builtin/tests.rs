//! What a game's description declares must be what its solvers do.

use super::{GAMES, adjacent, fibonacci, grundy, nim, octal, subtract, wythoff};
use crate::games::solver::{NO_HUGE_PILES, NO_VALUES};
use crate::games::{Demand, Effort, Game, Huge, Kind, List, Rule};

#[test]
fn solvers_can_do_what_their_games_declare() {
    for game in GAMES {
        let has_values = !matches!(game.kind, Kind::Unvalued(_));
        let rule = Rule { numbers: [3, 3], list: vec![1, 2], code: "0.7".into(), ..Rule::default() };
        for mut solver in [(game.solver)(), game.solver_by_rule(), game.solver_to_compare()] {
            solver.set_rule(&rule).unwrap();
            assert_eq!(solver.value(&[2, 3]) != Err(NO_VALUES.into()), has_values, "{}", game.name());
        }
        let takes_huge_piles = (game.solver)().period_less_one() != Err(NO_HUGE_PILES.into());
        assert_eq!(takes_huge_piles, matches!(game.huge, Huge::Periodic), "{}", game.name());
    }
}

/// If the second solver did not follow the list of moves, it would agree with the first all the same.
#[test]
fn a_game_with_the_wrong_formula_is_caught_by_its_rule() {
    static MISMATCHED: Game = Game::new(&["mismatched"], grundy::GAME.by_rule, nim::GAME.solver);
    assert_eq!((MISMATCHED.solver)().wins(&[4]), Ok(true));
    assert_eq!(MISMATCHED.solver_to_compare().wins(&[4]), Ok(false));
}

#[test]
fn a_submission_reaches_any_pile_only_by_a_formula_or_a_period() {
    let reach = |game: &Game, text: &str, has_several_parts: bool| {
        let mut rule = Rule::usual(game);
        if let Some(list @ (List::Set | List::Code)) = game.list {
            rule.read(list, text).unwrap();
        }
        let demand = Demand { effort: Effort::Winner, has_several_parts, is_by_rule: false };
        game.submission_reach(Some(&rule), demand, u64::MAX)
    };
    assert_eq!(reach(&wythoff::GAME, "", false), None);
    assert_eq!(reach(&fibonacci::GAME, "", false), None);
    assert_eq!(reach(&octal::GAME, "0.77", true), None);
    assert_eq!(reach(&subtract::GAME, "1,3,4", true), None);
    assert_eq!(reach(&subtract::GAME, "1,primes", true), None);
    assert_eq!(reach(&grundy::GAME, "", false), Some(1_000_000));
    for (game, text) in [(&grundy::GAME, ""), (&fibonacci::GAME, ""), (&adjacent::GAME, "primes")] {
        assert!(reach(game, text, true).is_some_and(|pile| pile < 1_000_000), "{}", game.name());
    }
    assert!(reach(&subtract::GAME, "squares", false).is_some_and(|pile| pile < 10_000_000));
}
