//! `export` says whether the file will fit, and refuses one that would be wrong.

use super::{TAKE, Task};

const INTERVALS: &str = "\
@cache
def lead(low, high):
    return max(x[low] - lead(low + 1, high), x[high] - lead(low, high - 1)) if low <= high else 0

def answer():
    return lead(0, n - 1)
";

#[test]
fn the_estimate_is_set_against_the_problems_own_limits() {
    let task = Task::new(INTERVALS, "--cases one --layout 'n x[n]' --bounds 'n=1..5000 x=-1e9..1e9'");
    let export = |options: &str| task.run("export", &format!("-o main.cpp {options}"));
    export("--time-limit 0.02 --memory-limit 2048").says("warning: the submission looks too slow").says(" s of 0.02 s");
    export("--time-limit 100 --memory-limit 64").says("warning: the submission looks too large").says(" MB of 64 MB");
    export("--time-limit 100 --memory-limit 8000").says("it should fit");
    export("--time-limit 1 --bounds n=1..100").says("it should fit").says("random cases at the bounds");
    assert_eq!(export("--bounds n=1..1e6").says("the bounds look out of reach").code, 0);
}

#[test]
fn cases_add_up_unless_they_share_the_memo() {
    let many = "--cases count --bounds 'cases=1..1e5 n=1..1e4' --time-limit 1";
    Task::new(TAKE, many).run("export", "").says("it should fit");
    let anew = Task::new(&TAKE.replace("(1, 2, 3)", "(1, k)"), &format!("{many} --layout 'k n' --bounds k=2..1000"));
    anew.run("export", "").says("grundy: warning: ");
}

#[test]
fn a_built_in_game_is_timed_by_its_input() {
    let export = |limit: &str| {
        crate::desk::grundy(&format!("export nim --bounds 'cases=1..100 k=1..1e7' --time-limit {limit}"), "")
    };
    export("1").says("the submission looks too slow");
    export("100").says("it should fit");
}

#[test]
fn an_error_within_the_bounds_is_refused_with_its_case() {
    let product = Task::new("def answer():\n    return a * b + 1\n", "--layout 'a b' --bounds a,b=1..1e18");
    product.run("export", "-o main.cpp").says(", for a=").says("overflow").refuses("--lang python");
    assert!(!product.0.0.join("main.cpp").exists());
    assert_eq!(product.run("export", "--lang python").code, 0);

    let sum = Task::new("def answer():\n    return sum(a)\n", "--layout 'n a[n]' --bounds 'n=1..20000 a=1..1e15'");
    sum.run("export", "").refuses("overflow");

    let index = Task::new("def answer():\n    return a[k]\n", "--layout 'n k a[n]' --bounds 'n=1..1e5 k=1..n'");
    assert_eq!(index.run("export", "").says("warning: if the bounds are a=").code, 0);
    for language in ["cpp", "python"] {
        index
            .run("export", &format!("--bounds a=1..9 --lang {language}"))
            .says("for n=1 k=1 a=[1]")
            .refuses("out of range");
    }
}
