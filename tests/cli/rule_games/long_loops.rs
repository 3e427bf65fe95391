//! A long loop of `moves` may run many rounds at once. It gives what it gives round by round.

use super::solve;

/// The lines of `moves(n)`, with `;` between them. A loop's body starts at `ROUND`.
const BODIES: [&str; 10] = [
    "for k in range(1, n + 1):;    ROUND;    if k * k % 7 < 3 and k != 9:;        yield n - k",
    "for k in range(n):;    ROUND;    if k % 5:;        yield parts([k // (k % 5), (n - 1 - k) >> 1])",
    "for i, step in enumerate(a):;    ROUND;    if step + i <= n:;        yield n - step - i",
    "for low, high in zip(a, a[3:]):;    ROUND;    if low < high <= n:;        yield (n - high) ^ (low & 0) | 0",
    "for k in range(n):;    ROUND;    if not n >> (k & 7) & 1 and k < len(a):;        yield k % a[k]",
    "for k in range(min(n, 80)):;    ROUND;    yield n - 1 - (a[k] - 1) % n",
    // What the loop leaves in its variables, and what one round takes from the last.
    "last = 0;for k in range(n):;    ROUND;    if k % 29 == 3:;        last = k;        yield k;if n:;    yield last // 2",
    "total = 0;for k in range(n):;    ROUND;    total += k;    yield total % n",
    // Errors in a late round.
    "for k in range(n):;    ROUND;    yield 1 // (k - 70) * 0",
    "for k in range(n):;    ROUND;    yield (k << 57) + (k << 55) & 0",
];

#[test]
fn values_draws_and_errors_stay_the_same() {
    let steps: Vec<String> = (0..100).map(|index| (1 + index * 37 % 61).to_string()).collect();
    let input: String = [5, 13, 64, 65, 130, 300].map(|n| format!("{n} {}\n", steps.join(" "))).concat();
    for body in BODIES {
        for options in ["--answer value", "--draw D"].into_iter().take(if body.contains("parts") { 1 } else { 2 }) {
            // A loop with a string runs round by round.
            let [at_once, one_by_one] = ["pass", "str(n)"].map(|round| {
                let lines = body.replace("ROUND", round).replace(';', "\n    ");
                let report =
                    solve(&format!("def moves(n):\n    {lines}\n"), &format!("--layout 'n a[100]' {options}"), &input);
                (report.out, report.err)
            });
            assert!(!at_once.0.is_empty(), "{body}: {}", at_once.1);
            assert_eq!(at_once, one_by_one, "{body}");
        }
    }
}
