//! Shows and saves a failing input.

use crate::cli::saving::{STRESS, prepare_folder, usual_folder};
use crate::cli::setup::Setup;
use crate::judge::{Judgement, Reference, Trial, Tried, Verdict, about, effort_within, printable};
use crate::problem::{Feed, Input, Method, Problem};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What is shown of each text; the saved files are whole.
const LINES: usize = 20;
const COLUMNS: usize = 200;
/// What is kept of the program's output, and of an explanation.
const KEPT_BYTES: usize = 1 << 16;
/// What a rule file may take to explain the input, and again to search it without its formula.
const SECOND_LOOK: Duration = Duration::from_secs(1);

pub struct Found {
    pub judgement: Judgement,
    pub input: Vec<u8>,
    answer: Vec<u8>,
    /// The start of the program's output, and the end of its errors.
    output: Vec<u8>,
    stderr: String,
}

impl Found {
    /// Copies the trial's files, which its next run replaces.
    pub fn keep(trial: &Trial, Tried { run, judgement }: Tried) -> Result<Found, String> {
        let mut output = Vec::new();
        let start_of_output =
            File::open(&run.output).and_then(|file| file.take(KEPT_BYTES as u64).read_to_end(&mut output));
        start_of_output.map_err(about(&run.output))?;
        let read = |path: &Path| fs::read(path).map_err(about(path));
        Ok(Found { judgement, input: read(&trial.input)?, answer: read(&trial.answer)?, output, stderr: run.stderr })
    }

    /// The verdict, after so many cases, and all that helps to understand it.
    pub fn report(&self, setup: &Setup, reference: &Reference, cases: u64) -> Result<String, String> {
        let Judgement { verdict, detail, notes, .. } = &self.judgement;
        let mut text = format!("{verdict} after {cases} cases: {detail}\n");
        text.extend(notes.iter().map(|note| format!("    {note}\n")));
        text += &setup.remark_on_bounds(*verdict);
        if *verdict == Verdict::WrongAnswer
            && reference.has_formula()
            && !self.is_confirmed_by_search(setup.problem())?
        {
            text +=
                "    the search does not reach this input, so the expected answer rests on the rule file's formula\n";
        }
        let is_explained = !reference.is_brute() && !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let explanation = if is_explained { self.explanation(setup.problem()) } else { Vec::new() };
        let sections = [
            ("input", &self.input[..]),
            ("expected", &self.answer),
            ("your output", &self.output),
            ("your stderr", self.stderr.as_bytes()),
            ("explanation", &explanation),
        ];
        for (title, section) in sections {
            if !section.is_empty() || title == "your output" {
                text += &format!("{title}:\n{}", excerpt(section));
            }
        }
        Ok(text)
    }

    /// False if it is out of reach.
    fn solve(&self, problem: &Problem, sink: &mut (dyn Write + Send)) -> bool {
        let input = Input { name: "input", bytes: &mut &self.input[..], feed: Feed::File };
        problem.solve_with(&effort_within(SECOND_LOOK), input, sink).is_ok()
    }

    /// An explanation that fills its room, or is out of reach, is shown as far as it got.
    fn explanation(&self, problem: &Problem) -> Vec<u8> {
        let mut explaining = Problem { explain: true, ..problem.clone() };
        explaining.wording.join = false;
        let mut explanation = vec![0; KEPT_BYTES];
        let mut room = &mut explanation[..];
        self.solve(&explaining, &mut room);
        let used = KEPT_BYTES - room.len();
        explanation.truncate(used);
        explanation
    }

    /// It is an error if the search, given longer, shows that the formula was wrong: that is not the program's fault.
    fn is_confirmed_by_search(&self, problem: &Problem) -> Result<bool, String> {
        let has_moves = problem.rule_game().is_some_and(|game| game.file.has_moves());
        let mut searched = Vec::new();
        if !has_moves || !self.solve(&Problem { method: Method::Table, ..problem.clone() }, &mut searched) {
            return Ok(false);
        }
        if searched == self.answer || problem.method == Method::Both {
            return Ok(true);
        }
        let [input, formula, search] = [&self.input, &self.answer, &searched].map(|text| excerpt(text));
        let message = "the rule file's formula differs from its search, so it cannot judge the program";
        Err(format!("{message}\ninput:\n{input}formula:\n{formula}search:\n{}", search.trim_end()))
    }

    /// Saves the pair under a new name, and says where.
    pub fn save(&self, setup: &Setup, folder: Option<PathBuf>) -> Result<String, String> {
        let folder = folder.map_or_else(|| usual_folder(setup), Ok)?;
        prepare_folder(setup, &folder)?;
        let pair = |number: u64| ["in", "out"].map(|ending| folder.join(format!("{STRESS}{number}.{ending}")));
        let is_free = |pair: &[PathBuf; 2]| pair.iter().all(|path| !path.exists());
        let [input, answer] = (1..).map(pair).find(is_free).expect("names never run out");
        fs::write(&input, &self.input).map_err(about(&input))?;
        fs::write(&answer, &self.answer).map_err(about(&answer))?;
        Ok(format!("{} and {}", input.display(), answer.display()))
    }
}

/// The start of a text, indented and safe to print.
pub fn excerpt(text: &[u8]) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let mut shown = String::new();
    for line in lines.by_ref().take(LINES) {
        let start = printable(line[..line.len().min(COLUMNS)].trim_ascii_end());
        shown += &format!("    {start}{}\n", if line.len() > COLUMNS { "..." } else { "" });
    }
    match lines.count() {
        0 => shown,
        more => format!("{shown}    and {more} more lines\n"),
    }
}
