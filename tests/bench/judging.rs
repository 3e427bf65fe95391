//! `grundy check` against `oj test` and against plain pipes, and every catalogue entry's submissions against their limits.

use crate::{build_export, command, fed, is_installed, output, path, race, seconds};
use std::fs;
use std::process::Stdio;
use std::time::Instant;

pub fn against_oj() {
    if !is_installed("oj --help") {
        return;
    }
    build_export("hdu-1846", "cpp", "cpp");
    fs::create_dir_all(path("pairs")).unwrap();
    for seed in 0..1000 {
        let input = format!("pairs/{seed}.in");
        fs::write(path(&input), output(&mut command(&format!("grundy generate hdu-1846 --size small --seed {seed}"))))
            .unwrap();
        fs::write(path(&input).with_extension("out"), output(&mut fed("grundy --problem hdu-1846", &input))).unwrap();
    }
    let [(own, _), (other, ratio)] = race(
        3,
        [&|| seconds(command("grundy check pairs --cmd ./cpp")), &|| seconds(command("oj test -d pairs -c ./cpp"))],
    );
    println!("1000 pairs: {own:.2} s; oj test: {other:.2} s; {ratio:.1}x");
}

/// A whole `grundy check` of one pair, against the same two programs joined by two pipes.
pub fn against_pipes() {
    fs::write(path("exchange.cpp"), include_str!("exchange.cpp")).unwrap();
    output(&mut command("g++ -O2 exchange.cpp -o exchange"));
    for exchanges in [10_000, 200_000] {
        fs::write(path("exchanges.in"), exchanges.to_string()).unwrap();
        let joined = || {
            let start = Instant::now();
            let mut program = command("./exchange").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            let mut interactor = command("./exchange exchanges.in");
            interactor.stdin(program.stdout.take().unwrap()).stdout(program.stdin.take().unwrap());
            assert!(interactor.status().unwrap().success() && program.wait().unwrap().success());
            start.elapsed().as_secs_f64()
        };
        let check = "grundy check exchanges.in --cmd ./exchange --interactor ./exchange --time-limit 100";
        let [(plain, _), (own, ratio)] = race(9, [&joined, &|| seconds(command(check))]);
        println!("{exchanges} exchanges: {own:.3} s; plain pipes: {plain:.3} s; {ratio:.2} times as long");
    }
}

/// Generous limits let a slow entry finish, so that its time can be set against its own limit.
pub fn limits() {
    println!(
        "| Problem | Rust: time | memory | C++: time | memory | (as shares of the limits; ! is over a fifth or a half)"
    );
    for line in output(&mut command("grundy problems")).lines() {
        let id = line.split(' ').next().unwrap();
        let entry = output(&mut command(&format!("grundy problems {id}")));
        let numbers = |text: &str| text.split_whitespace().filter_map(|word| word.parse().ok()).collect::<Vec<f64>>();
        let after =
            |text: &str, key: &str| numbers(text.lines().find_map(|line| line.trim().strip_prefix(key)).unwrap());
        let limits = after(&entry, "limits:");
        let cells = ["rust", "cpp"].map(|language| {
            build_export(id, language, language);
            let report = output(&mut command(&format!(
                "grundy time {id} --cmd ./{language} --time-limit 60 --memory-limit 4000 --seconds 0"
            )));
            let cell = |key: &str, unit: &str, limit: f64, most: f64| {
                let used = after(&report, key)[0];
                format!("{used} {unit} {:.0}%{}", 100.0 * used / limit, if used > most * limit { " !" } else { "" })
            };
            format!("{} | {}", cell("time:", "s", limits[0], 0.2), cell("memory:", "MB", limits[1], 0.5))
        });
        println!("| {id} | {} |", cells.join(" | "));
    }
}
