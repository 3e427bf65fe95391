//! What has been released must keep working: the transcripts in `tests/release`, and the library.

use grundy::pattern::Pattern;

#[cfg(unix)]
#[test]
fn commands_print_what_they_printed() {
    for page in ["answers", "options", "exit-codes", "folders", "patterns"] {
        assert!(crate::transcript::replay(&crate::samples::root().join(format!("tests/release/{page}.md"))) > 5);
    }
}

#[cfg(unix)]
#[test]
fn files_that_users_have_keep_their_meaning() {
    for page in ["rule-files", "guesses", "problem-folders", "json"] {
        assert!(crate::transcript::replay(&crate::samples::root().join(format!("tests/release/{page}.md"))) > 5);
    }
}

#[test]
fn the_library_keeps_its_items() {
    let take_one_or_two = |pile: u64, options: &mut grundy::Options| {
        (1..=pile.min(2)).for_each(|taken| options.add(&[pile - taken]));
    };
    let values: Result<Vec<u32>, String> = grundy::table(99, take_one_or_two);
    let values = values.unwrap();
    assert_eq!(values[..5], [0, 1, 2, 0, 1]);
    assert!(grundy::table(3, |pile, options| options.add(&[pile])).is_err());

    let pattern = Pattern::of(&values);
    assert_eq!((pattern.preperiod(), pattern.period(), pattern.saltus()), (Some(0u64), Some(3u64), Some(0u64)));
    assert!(pattern.to_string().starts_with("examined: 99\nstatus: observed\nperiod: 3\npreperiod: 0\nsaltus: 0\n"));
    assert_eq!(Pattern::of(&[0u8, 1]).period(), None);

    let is_losing: fn(u64, u64) -> bool = grundy::games::wythoff::is_losing;
    assert!(is_losing(5, 3) && !is_losing(433494437, 701408733));
}
