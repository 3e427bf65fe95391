//! The rules that are timed, each with inputs of three sizes.
//!
//! A workload is `NAME.py`, which `peer.py` runs under Python, and `NAME.cpp`, which is built with the size as `SIZE`.

pub struct Workload {
    pub name: &'static str,
    pub kind: &'static str,
    /// For a tenth of the usual states, the usual ones, and ten times as many.
    pub sizes: [u64; 3],
    /// The options and the input for a size.
    pub problem: fn(u64) -> (String, String),
}

/// The solver is set against CPython on so many of the first workloads, which only search.
pub const SEARCHES: usize = 6;

pub const WORKLOADS: [Workload; 11] = [
    Workload { name: "squares", kind: "one number", sizes: [10_000, 100_000, 1_000_000], problem: squares },
    Workload { name: "numbers", kind: "a bit mask and a sum", sizes: [17, 20, 23], problem: numbers },
    Workload { name: "intervals", kind: "intervals, with parts", sizes: [126, 400, 1265], problem: intervals },
    Workload { name: "flips", kind: "a string", sizes: [25, 29, 33], problem: flips },
    Workload { name: "piles", kind: "a list", sizes: [6, 9, 13], problem: piles },
    Workload { name: "ring", kind: "draws", sizes: [500, 5000, 50_000], problem: ring },
    Workload { name: "heaps", kind: "SG values of two numbers", sizes: [190, 600, 1897], problem: heaps },
    Workload { name: "ends", kind: "a score on intervals", sizes: [950, 3000, 9500], problem: ends },
    Workload { name: "pairs", kind: "SG values of a mask", sizes: [19, 22, 25], problem: pairs },
    Workload { name: "factors", kind: "prime factors", sizes: [100_000, 1_000_000, 10_000_000], problem: many_numbers },
    Workload { name: "coprime", kind: "primes", sizes: [100_000, 1_000_000, 10_000_000], problem: many_numbers },
];

/// A number below `bound` that looks random.
fn scrambled(seed: u64, bound: u64) -> u64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % bound
}

/// Their count, and then them.
fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    format!("{}\n{}\n", items.len(), items.join(" "))
}

fn options(layout: &str, bounds: String) -> String {
    format!("--cases one --layout '{layout}' --bounds '{bounds}'")
}

fn squares(pile: u64) -> (String, String) {
    (options("k piles[k]", format!("k=1..100 piles=1..{pile}")), listed([pile / 5, pile / 2, pile].into_iter()))
}

fn numbers(n: u64) -> (String, String) {
    let sum = n * (n + 1) / 2;
    (options("n target", format!("n=1..{n} target=1..{sum}")), format!("{n} {}", sum * 5 / 6))
}

fn intervals(count: u64) -> (String, String) {
    let end = count * 5 / 2;
    let interval = |index| {
        let left = scrambled(2 * index, end - 50);
        format!("{left} {}", left + 1 + scrambled(2 * index + 1, 50))
    };
    let bounds = format!("end=1..{end} n=1..{count} lefts=0..end-1 rights=lefts+1..end");
    (options("end n {lefts rights}[n]", bounds), format!("{end} {}", listed((0..count).map(interval))))
}

fn flips(length: u64) -> (String, String) {
    (options("s:word", format!("s=1..{length},of-+-")), "+".repeat(length as usize))
}

fn piles(pile: u64) -> (String, String) {
    (options("n a[n]", format!("n=1..7 a=1..{}", pile + 1)), listed([pile; 6].into_iter().chain([pile + 1])))
}

fn ring(cells: u64) -> (String, String) {
    const STEPS: u64 = 625;
    let odds = (cells / STEPS).max(2);
    let steps = |player: u64| listed((2..cells - 1).filter(|step| scrambled(2 * step + player, odds) == 0));
    let bounds = format!("n=2..{cells} p=1..n-1 a=1..n-1 q=1..n-1 b=1..n-1");
    (options("n p a[p] q b[q]", bounds) + " --draw 2", format!("{cells}\n{}{}", steps(0), steps(1)))
}

fn heaps(heap: u64) -> (String, String) {
    (options("x y", format!("x,y=0..{heap}")), format!("{heap} {heap}"))
}

fn ends(n: u64) -> (String, String) {
    (options("n a[n]", format!("n=1..{n} a=1..1e9")), listed((0..n).map(|index| 1 + scrambled(index, 1_000_000_000))))
}

/// Half of all edges.
fn pairs(n: u64) -> (String, String) {
    let all = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges = all.filter(|(a, b)| scrambled(64 * a + b, 2) == 0).map(|(a, b)| format!("{a} {b}"));
    (options("n m {u v}[m]", format!("n=2..{n} m=0..300 u,v=0..n-1")), format!("{n} {}", listed(edges)))
}

/// They go up to ten times their count.
fn many_numbers(count: u64) -> (String, String) {
    let largest = 10 * count;
    let numbers = (0..count).map(|index| 1 + scrambled(index, largest));
    (options("n a[n]", format!("n=1..{count} a=1..{largest}")), listed(numbers))
}
