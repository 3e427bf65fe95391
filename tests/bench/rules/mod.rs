//! Rule files: our search against the same rule under CPython, and against the search that a contestant writes in C++.
//!
//! A workload is `NAME.py`, which `peer.py` runs under CPython, and `NAME.cpp`.

use super::{command, fed, is_installed, median, output, path, seconds};
use std::fs;
use std::path::Path;

const ROUNDS: usize = 5;

struct Workload {
    name: &'static str,
    /// What a state is.
    kind: &'static str,
    layout: &'static str,
    has_draws: bool,
    input: fn() -> String,
}

const WORKLOADS: [Workload; 6] = [
    Workload {
        name: "squares",
        kind: "one number",
        layout: "k piles[k]",
        has_draws: false,
        input: || "3 20000 50000 100000".into(),
    },
    Workload { name: "numbers", kind: "a bit mask", layout: "n target", has_draws: false, input: || "20 175".into() },
    Workload {
        name: "intervals",
        kind: "intervals, with parts",
        layout: "n {lefts rights}[n]",
        has_draws: false,
        input: intervals,
    },
    Workload { name: "flips", kind: "a string", layout: "s:word", has_draws: false, input: || "+".repeat(29) },
    Workload { name: "piles", kind: "a list", layout: "n a[n]", has_draws: false, input: || "7 9 9 9 9 9 9 10".into() },
    Workload { name: "ring", kind: "draws", layout: "n p a[p] q b[q]", has_draws: true, input: ring },
];

/// A program to set against ours. `prepare` builds it for a workload, and returns the command that runs it.
struct Peer {
    title: &'static str,
    /// A command that works if the peer's tools are installed.
    probe: &'static str,
    prepare: fn(&Workload) -> String,
    base: Base,
}

/// Whose time a peer's time is divided by.
enum Base {
    Solver,
    PeerBefore,
}

const PEERS: [Peer; 3] = [
    Peer { title: "CPython", probe: "python3 --version", prepare: under_cpython, base: Base::Solver },
    Peer { title: "C++", probe: "g++ --version", prepare: contestants_cpp, base: Base::Solver },
    Peer { title: "Our export's time over C++", probe: "g++ --version", prepare: exported_cpp, base: Base::PeerBefore },
];

fn under_cpython(workload: &Workload) -> String {
    format!("python3 rules/peer.py rules/{}.py", workload.name)
}

fn contestants_cpp(Workload { name, .. }: &Workload) -> String {
    output(&mut command(&format!("g++ -O2 -std=c++17 rules/{name}.cpp -o rules/{name}-by-hand")));
    format!("./rules/{name}-by-hand")
}

fn exported_cpp(Workload { name, .. }: &Workload) -> String {
    output(&mut command(&format!("grundy export rules/{name} -o rules/{name}-exported.cpp")));
    output(&mut command(&format!("g++ -O2 -std=c++14 rules/{name}-exported.cpp -o rules/{name}-exported")));
    format!("./rules/{name}-exported")
}

/// A number below `bound` that looks random.
fn scrambled(seed: u64, bound: u64) -> u64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % bound
}

fn intervals() -> String {
    const COUNT: u64 = 400;
    let interval = |index| {
        let left = scrambled(2 * index, 950);
        format!("{left} {}\n", left + 1 + scrambled(2 * index + 1, 50))
    };
    format!("{COUNT}\n{}", (0..COUNT).map(interval).collect::<String>())
}

fn ring() -> String {
    const CELLS: u64 = 5000;
    let steps = |player: u64| {
        let steps: Vec<String> =
            (2..CELLS - 1).filter(|step| scrambled(2 * step + player, 8) == 0).map(|step| step.to_string()).collect();
        format!("{} {}\n", steps.len(), steps.join(" "))
    };
    format!("{CELLS}\n{}{}", steps(0), steps(1))
}

/// Makes a problem's folder for a workload, with its input as `1.in`, and returns the folder's name.
fn lay_out(workload: &Workload) -> String {
    let folder = format!("rules/{}", workload.name);
    let draws = if workload.has_draws { " --draw 2" } else { "" };
    fs::create_dir_all(path(&folder)).unwrap();
    fs::copy(path(&format!("{folder}.py")), path(&format!("{folder}/rule.py"))).unwrap();
    fs::write(path(&format!("{folder}/options")), format!("--layout '{}'{draws}\n", workload.layout)).unwrap();
    fs::write(path(&format!("{folder}/1.in")), (workload.input)()).unwrap();
    folder
}

/// Our time, and a ratio for each peer. All are medians over rounds in which every program runs once.
fn measure(workload: &Workload, peers: &[&Peer]) -> (f64, Vec<f64>) {
    let folder = lay_out(workload);
    let input = format!("{folder}/1.in");
    let ours = format!("grundy {folder}");
    let theirs: Vec<String> = peers.iter().map(|peer| (peer.prepare)(workload)).collect();
    let answer = output(&mut fed(&ours, &input));
    for line in &theirs {
        assert_eq!(output(&mut fed(line, &input)), answer, "{line}");
    }
    let mut times = Vec::new();
    let mut ratios = vec![Vec::new(); peers.len()];
    for _ in 0..ROUNDS {
        let time = seconds(fed(&ours, &input));
        times.push(time);
        let their_times: Vec<f64> = theirs.iter().map(|line| seconds(fed(line, &input))).collect();
        for (index, peer) in peers.iter().enumerate() {
            let base = match peer.base {
                Base::Solver => time,
                Base::PeerBefore => their_times[index - 1],
            };
            ratios[index].push(their_times[index] / base);
        }
    }
    (median(times), ratios.into_iter().map(median).collect())
}

pub fn against_cpython_and_cpp() {
    fs::create_dir_all(path("rules")).unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/rules")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), path("rules").join(file.file_name())).unwrap();
    }
    let peers: Vec<&Peer> = PEERS.iter().filter(|peer| is_installed(peer.probe)).collect();
    let cells = |ratios: &[f64]| ratios.iter().map(|ratio| format!(" {ratio:.2}x |")).collect::<String>();
    println!("| State | grundy |{}", peers.iter().map(|peer| format!(" {} |", peer.title)).collect::<String>());
    println!("|---|---|{}", "---|".repeat(peers.len()));
    let mut means = vec![1.0; peers.len()];
    for workload in &WORKLOADS {
        let (time, ratios) = measure(workload, &peers);
        println!("| {} | {time:.3} s |{}", workload.kind, cells(&ratios));
        for (mean, ratio) in means.iter_mut().zip(ratios) {
            *mean *= ratio.powf(1.0 / WORKLOADS.len() as f64);
        }
    }
    println!("| geometric mean | |{}", cells(&means));
}
