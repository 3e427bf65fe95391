//! What `time` says of each input, and of them all.

use super::{Hunted, Origin, Timed};
use crate::judge::{Limits, Tried, megabytes};
use crate::oracle::Tally;
use crate::spelling::counted;

/// What the input from the hunt is called.
const HUNTED: &str = "worst-found";

impl Timed {
    /// Its line, and those under it. `on_bounds` goes under a failure.
    pub fn report(&self, seed: u64, on_bounds: &str) -> String {
        let Tried { run, judgement } = &self.tried;
        let name = if let Origin::Size(name) = self.origin { name } else { HUNTED };
        let verdict = if self.passed() && !self.is_judged { "ran".into() } else { judgement.verdict.to_string() };
        let cases = counted(self.cases, "case");
        let input = megabytes(self.bytes);
        let mut text = format!("{name:16} {verdict:3}{}   {cases}, {input:.2} MB of input\n", run.figures());
        if !self.passed() {
            text += &format!("    {}\n{}{on_bounds}", judgement.detail, judgement.remarks());
        }
        if !self.passed() && name != HUNTED {
            text +=
                &format!("    to get this input, give `grundy generate` the problem and --size {name} --seed {seed}\n");
        }
        if let Origin::Hunt(shape) = &self.origin {
            text += &format!("    its shape: {shape}\n");
        }
        match &self.answers {
            Err(reason) if self.passed() && !self.is_judged => {
                text += &format!("    the answers were not checked, as {reason}\n");
            }
            Ok(Tally { cases, by_formula: by_formula @ 1.. }) => {
                text += &format!("    {by_formula} of {cases} expected answers come only from the formula\n");
            }
            _ => {}
        }
        text
    }
}

/// The worst time and memory beside the limits, and what they rest on. `sizes` are the inputs before the hunt.
pub fn summary(sizes: &[Timed], hunted: Option<&Hunted>, limits: Limits, is_submission: bool) -> String {
    let all: Vec<&Timed> = sizes.iter().chain(hunted.and_then(|hunted| hunted.worst.as_ref())).collect();
    let passed = all.iter().all(|timed| timed.passed());
    let peak_memory = all.iter().map(|timed| timed.tried.run.memory).chain(hunted.map(|hunted| hunted.peak_memory));
    let peak_memory = peak_memory.max().flatten();
    let mut lines = Vec::new();
    if limits.are_widened {
        lines.push("time and memory are not judged under --sanitize".into());
    } else {
        lines.extend(margins(&all, peak_memory, limits, passed));
        // The solver is no submission, and its threads reserve much.
        lines.extend(address_space_over_limit(&all, peak_memory, limits).filter(|_| is_submission));
    }
    if passed && (is_submission || hunted.is_some()) {
        lines.push(what_was_tried(&all, hunted));
    }
    lines.join("\n") + "\n"
}

fn margins(all: &[&Timed], peak_memory: Option<u64>, limits: Limits, passed: bool) -> Vec<String> {
    // A run that went wrong may have stopped early, and then its figures promise nothing.
    let margin = |used: f64, limit: f64| match (used > limit, passed) {
        (true, _) => ", no margin".into(),
        (false, true) => format!(", margin {:.1}x", limit / used),
        (false, false) => String::new(),
    };
    let origin = |is_assumed: bool| if is_assumed { " (assumed)" } else { "" };
    let runs = || all.iter().map(|timed| &timed.tried.run);

    let used = runs().map(|run| run.time).max().unwrap_or_default().as_secs_f64();
    let limit = limits.time.as_secs_f64();
    let killed = if runs().any(|run| run.was_killed_for_time()) { "killed after " } else { "" };
    let time =
        format!("time: {killed}{used:.3} s of {limit} s{}{}", origin(limits.time_is_assumed), margin(used, limit));
    let memory = peak_memory.map(megabytes).map(|used| {
        let limit = megabytes(limits.memory);
        format!("memory: {used:.1} MB of {limit} MB{}{}", origin(limits.memory_is_assumed), margin(used, limit))
    });
    [time].into_iter().chain(memory).collect()
}

/// A line on the peak address space, if that is over the limit while resident memory is not.
fn address_space_over_limit(all: &[&Timed], resident: Option<u64>, limits: Limits) -> Option<String> {
    let reserved = all.iter().filter_map(|timed| timed.tried.run.address_space).max()?;
    let (used, limit) = (megabytes(reserved), megabytes(limits.memory));
    (reserved > limits.memory && resident? <= limits.memory)
        .then(|| format!("address space: {used:.1} MB of {limit} MB, too much for a judge that limits it"))
}

fn what_was_tried(all: &[&Timed], hunted: Option<&Hunted>) -> String {
    let slowest = match &all.iter().max_by_key(|timed| timed.tried.run.time).expect("the sizes have run").origin {
        Origin::Size(name) => name,
        Origin::Hunt(shape) => shape.as_str(),
    };
    let tried = hunted.map_or(" alone".into(), |hunted| {
        let (shapes, changes) = (counted(hunted.shapes, "shape"), counted(hunted.changes, "change"));
        let unchecked = match hunted.shapes + hunted.changes - hunted.judged {
            0 => String::new(),
            unchecked => format!(" ({unchecked} with answers unchecked)"),
        };
        match hunted.has_all_shapes {
            true => format!(", {shapes} and {changes} to the slowest{unchecked}"),
            false => format!(" and {shapes}{unchecked}; more --seconds would try the other shapes"),
        }
    });
    format!("slowest: {slowest}\ntried: the three sizes{tried}. Another input may be slower")
}
