//! Rule files: the solver and the submissions, against Python and against the C++ that a contestant writes.

mod workloads;

use super::{build_export, command, fed, is_installed, median, output, path, problems, race, seconds};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use workloads::{SEARCHES, WORKLOADS, Workload};

const ROUNDS: usize = 11;
/// For Python, and for the largest sizes.
const SLOW_ROUNDS: usize = 3;
/// The limit in megabytes, for each of the sizes.
const MEMORY: [u32; 3] = [256, 256, 2048];
const USUAL: usize = 1;
const FOLDER: &str = "problem";

/// A workload of one size, as a problem's folder with a pair.
struct Problem {
    name: &'static str,
    size: u64,
}

impl Problem {
    /// The contestant's program gives the expected answer. It is left as `./by-hand`.
    fn new(workload: &Workload, size: usize) -> Problem {
        let problem = Problem { name: workload.name, size: workload.sizes[size] };
        let (options, input) = (workload.problem)(problem.size);
        let write = |file: &str, text: String| fs::write(path(FOLDER).join(file), text).unwrap();
        fs::create_dir_all(path(FOLDER)).unwrap();
        write("rule.py", fs::read_to_string(source(&format!("{}.py", problem.name))).unwrap());
        write("options", format!("{options} --time-limit 600 --memory-limit {}\n", MEMORY[size]));
        write("1.in", input);
        problem.build(problem.name, "by-hand");
        write("1.out", output(&mut problem.fed("./by-hand")));
        problem
    }

    fn build(&self, name: &str, program: &str) {
        let compiler = format!("g++ -O2 -std=c++17 -DSIZE={} -o {program}", self.size);
        output(command(&compiler).arg(source(&format!("{name}.cpp"))));
    }

    fn fed(&self, line: &str) -> Command {
        fed(line, &format!("{FOLDER}/1.in"))
    }

    /// What times a command, once it has given the right answer.
    fn runner(&self, line: String) -> impl Fn() -> f64 {
        let expected = fs::read_to_string(path(FOLDER).join("1.out")).unwrap();
        assert_eq!(output(&mut self.fed(&line)), expected, "{line} on {}", self.name);
        move || seconds(self.fed(&line))
    }

    fn solver(&self) -> impl Fn() -> f64 {
        self.runner(format!("grundy {FOLDER}"))
    }

    fn python(&self, interpreter: &str) -> impl Fn() -> f64 {
        self.runner(format!("{interpreter} peer.py {} {FOLDER}/rule.py", self.name))
    }

    fn export(&self, language: &str) -> impl Fn() -> f64 {
        build_export(FOLDER, language, language);
        self.runner(format!("./{language}"))
    }

    /// A program's peak memory, as `check` reports it.
    fn megabytes(&self, program: &str) -> String {
        let report = output(&mut command(&format!("grundy check {FOLDER} --cmd {program}")));
        report.split(" MB").next().unwrap().rsplit(' ').next().unwrap().into()
    }
}

fn source(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/rules").join(file)
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

pub fn solver() {
    if !is_installed("python3 --version") || !is_installed("pypy3 --version") {
        return;
    }
    fs::copy(source("peer.py"), path("peer.py")).unwrap();
    println!("| Workload | `grundy` | Over CPython | Over PyPy | Over C++ |");
    let mut over_cpython = Vec::new();
    for (index, workload) in WORKLOADS.iter().enumerate() {
        let problem = Problem::new(workload, USUAL);
        let solver = problem.solver();
        let [(time, _), (_, pypy), (_, cpp)] =
            race(SLOW_ROUNDS, [&solver, &problem.python("pypy3"), &problem.runner("./by-hand".into())]);
        let cpython = (index < SEARCHES).then(|| race(SLOW_ROUNDS, [&solver, &problem.python("python3")])[1].1);
        over_cpython.extend(cpython);
        let cpython = cpython.map_or(String::new(), |ratio| format!("{ratio:.1}x"));
        println!("| {} | {time:.3} s | {cpython} | {pypy:.1}x | {cpp:.2}x |", workload.kind);
    }
    println!("| geometric mean | | {:.1}x | | |", geometric_mean(&over_cpython));
}

pub fn submissions() {
    println!("| Workload | By hand | C++ export's time over that | Rust's over C++ export's |");
    let mut ratios = Vec::new();
    for workload in &WORKLOADS {
        let problem = Problem::new(workload, USUAL);
        let cpp = problem.export("cpp");
        let [(time, _), (_, ratio)] = race(ROUNDS, [&problem.runner("./by-hand".into()), &cpp]);
        let rust = race(ROUNDS, [&cpp, &problem.export("rust")])[1].1;
        println!("| {} | {time:.3} s | {ratio:.2} | {rust:.2} |", workload.kind);
        ratios.push(ratio);
        let backwards = format!("{}_backwards", workload.name);
        if source(&format!("{backwards}.cpp")).exists() {
            problem.build(&backwards, "backwards");
            let [(time, _), (_, ratio)] = race(ROUNDS, [&problem.runner("./backwards".into()), &cpp]);
            println!("| the same, with moves listed backwards | {time:.3} s | {ratio:.2} | |");
        }
    }
    println!("| geometric mean | | {:.2} | |", geometric_mean(&ratios));
}

/// The lines of the C++ submissions for the bare rules of `tests/problems`, with their full bounds.
pub fn lengths() {
    let (mut of_searches, mut of_all) = (Vec::new(), Vec::new());
    for problem in problems::all() {
        let folder = problem.folder_in(&path("bare"));
        let lines = output(command("grundy export --lang cpp").arg(folder)).lines().count() as f64;
        of_searches.extend(problem.rule.contains("def moves(").then_some(lines));
        of_all.push(lines);
    }
    for (rules, lengths) in [("rules with moves()", of_searches), ("rules in all", of_all)] {
        println!("{} {rules}: the median is {} lines", lengths.len(), median(lengths));
    }
}

/// A cliff would show as a ratio that grows with the size.
pub fn cliffs() {
    println!(
        "Each cell has the time of the C++ export, and of the solver, over the contestant's; then the two programs' MB."
    );
    println!("| Workload | A tenth of the states | The usual | Ten times |");
    for workload in &WORKLOADS {
        let cell = |size: usize| {
            let problem = Problem::new(workload, size);
            let [(by_hand, _), (_, cpp)] =
                race(SLOW_ROUNDS, [&problem.runner("./by-hand".into()), &problem.export("cpp")]);
            let [ours, theirs] = ["./cpp", "./by-hand"].map(|program| problem.megabytes(program));
            let start = Instant::now();
            let is_in_reach = problem.fed(&format!("grundy {FOLDER}")).output().unwrap().status.success();
            let solver = start.elapsed().as_secs_f64() / by_hand;
            let solver = if is_in_reach { format!("{solver:.1}") } else { "past a limit".into() };
            format!("{cpp:.2}, {solver}; {ours} and {theirs}")
        };
        println!("| {} | {} |", workload.kind, [0, 1, 2].map(cell).join(" | "));
    }
}
