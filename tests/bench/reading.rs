//! The solver and its submissions against two C++ readers that check nothing.

use crate::{GRUNDY, build_export, command, fed, is_installed, output, path, race, seconds};
use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

const WORKLOADS: [(&str, &str); 4] =
    [("nim-1e9", "nim"), ("nim-1e18", "nim"), ("nim-small", "nim"), ("wythoff", "wythoff")];
const WITH_TAGS: [&str; 2] = ["tagged", "padded"];
const ROUNDS: usize = 31;

fn prepare() {
    for (name, source) in
        [("readers.cpp", include_str!("readers.cpp")), ("workloads.cpp", include_str!("workloads.cpp"))]
    {
        fs::write(path(name), source).unwrap();
    }
    for flags in ["-DFREAD readers.cpp -o fread", "-DSWAR readers.cpp -o swar", "workloads.cpp -o workloads"] {
        output(&mut command(&format!("g++ -O3 -march=native {flags}")));
    }
    for name in WORKLOADS.map(|(name, _)| name).into_iter().chain(WITH_TAGS) {
        save(name, output(&mut command(&format!("./workloads {name}"))));
    }
}

/// Waits for the disk, so that it is not still writing while something is timed.
fn save(name: &str, text: String) {
    fs::write(path(name), text).unwrap();
    File::open(path(name)).unwrap().sync_all().unwrap();
}

fn bare_read(name: &str) -> f64 {
    let (start, mut file, mut buffer) = (Instant::now(), File::open(path(name)).unwrap(), vec![0; 1 << 16]);
    while file.read(&mut buffer).unwrap() > 0 {}
    start.elapsed().as_secs_f64()
}

fn piped(line: &str, name: &str) -> f64 {
    let (mut cat, mut reader) =
        (command(&format!("cat {name}")).stdout(Stdio::piped()).spawn().unwrap(), command(line));
    reader.stdin(cat.stdout.take().unwrap());
    (seconds(reader), cat.wait().unwrap()).0
}

/// The same command, with `GRUNDY_KERNEL` set.
fn with_kernel(kernel: &str, mut command: Command) -> Command {
    command.env("GRUNDY_KERNEL", kernel);
    command
}

pub fn readers() {
    prepare();
    let can_pin = is_installed("taskset -V");
    println!(
        "| Workload | Wall | CPU | Times a bare `read` | Over its peer | With `avx2` | With `portable` | On one core \
         | Over `fread` | From a pipe, over `fread` |"
    );
    let untagged = WORKLOADS.map(|(name, game)| (name, format!("grundy --game {game} --cases count"), game, "./swar"));
    for (name, ours, game, peer) in
        untagged.into_iter().chain(WITH_TAGS.map(|name| (name, "grundy".into(), "tagged", "./fread")))
    {
        let peer = format!("{peer} {game}");
        let fread = format!("./fread {game}");
        let answers = [&ours, &peer, &fread].map(|line| output(&mut fed(line, name)));
        assert!(answers.iter().all(|answer| *answer == answers[0]), "the answers to {name} differ");

        let run = |line: &str| seconds(fed(line, name));
        let on_kernel = |kernel: &str| seconds(with_kernel(kernel, fed(&ours, name)));
        let on_one_core = || if can_pin { run(&format!("taskset -c 0 {ours}")) } else { f64::NAN };
        let [_, best, avx2, portable, one_core] = race(
            ROUNDS,
            [&|| run(&peer), &|| run(&ours), &|| on_kernel("avx2"), &|| on_kernel("portable"), &on_one_core],
        )
        .map(|(_, over_peer)| 1.0 / over_peer);
        let [(wall, _), (_, read), (_, over_fread)] =
            race(ROUNDS, [&|| run(&ours), &|| bare_read(name), &|| run(&fread)]);
        let [_, (_, pipe)] = race(ROUNDS, [&|| piped(&ours, name), &|| piped(&fread, name)]);
        println!(
            "| {name} | {:.1} ms | {:.1} ms | {:.2} | {best:.2}x | {avx2:.2}x | {portable:.2}x | {one_core:.2}x \
             | {over_fread:.1}x | {pipe:.1}x |",
            wall * 1e3,
            cpu_seconds(&ours, name) * 1e3,
            1.0 / read
        );
    }
}

/// User and system time, as the mean of several runs. The shell's `times` gives that of its children on its last line.
fn cpu_seconds(line: &str, name: &str) -> f64 {
    let runs = format!("{} < {name} > /dev/null; ", line.replace("grundy", "\"$0\"")).repeat(ROUNDS);
    let report = output(command("bash -c").arg(runs + "times").arg(GRUNDY));
    let seconds = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
        60.0 * minutes.parse::<f64>().unwrap() + seconds.replace(',', ".").parse::<f64>().unwrap()
    };
    report.lines().last().unwrap().split(' ').map(seconds).sum::<f64>() / ROUNDS as f64
}

pub fn start() {
    fs::write(path("empty.rs"), "fn main() {}").and(fs::write(path("one"), "nim 3 1 2 3\n")).unwrap();
    output(&mut command("rustc -O empty.rs"));
    let [(own, _), (empty, ratio)] =
        race(1001, [&|| seconds(fed("grundy", "one")), &|| seconds(fed("./empty", "one"))]);
    println!("one case: {:.2} ms; an empty Rust program: {:.2} ms; {ratio:.2}x", own * 1e3, empty * 1e3);
}

pub fn exports() {
    prepare();
    output(&mut command("g++ -O2 -DFREAD readers.cpp -o judged-fread"));
    println!("| Workload | Rust export over `fread` | C++ export over `fread` |");
    for (name, game) in WORKLOADS {
        let (lines, fread) = (["./rust", "./cpp"], format!("./judged-fread {game}"));
        let ratios = lines.map(|line| {
            build_export(&format!("--game {game} --cases count"), &line[2..], line);
            assert!(output(&mut fed(line, name)) == output(&mut fed(&fread, name)), "the answers to {name} differ");
            race(ROUNDS, [&|| seconds(fed(line, name)), &|| seconds(fed(&fread, name))])[1].1
        });
        println!("| {name} | {:.2}x | {:.2}x |", ratios[0], ratios[1]);
    }
}
