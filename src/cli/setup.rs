//! What the commands that draw cases start from: a problem, its samples, a seed, and maybe a brute force.

use super::resolve::{self, Resolved};
use super::warn;
use crate::inputs::Inputs;
use crate::judge::{Brute, Program, RunError, Verdict, generated, pairs, stress, timing};
use crate::options::Args;
use crate::oracle::{Leeway, Reference};
use crate::problem::case::Case;
use crate::problem::{Feed, Framing, Input, Method, Problem};
use std::fs::File;
use std::path::{Path, PathBuf};

/// So many files of a problem's folder are read for cases to start from.
const SAMPLE_FILES: usize = 10;
const CASES_OF_A_SAMPLE: usize = 20;

pub struct Setup {
    pub resolved: Resolved,
    pub seed: u64,
    pub brute: Option<Program>,
    /// The options as they were given, with those of the folder.
    pub given: Args,
    samples: Vec<Case>,
}

impl Setup {
    /// Takes PROBLEM, `--seed` and `--brute`.
    pub fn take(args: &mut Args) -> Result<Setup, String> {
        let mut resolved = resolve::problem(args)?;
        resolved.problem.keep_guess_to_bounds();
        let given = args.clone();
        let seed = args.whole("--seed")?.unwrap_or(1);
        let brute = Program::take("--brute", args)?;
        let has_valid = resolved.problem.rule_game().is_some_and(|game| game.file.hooks().valid.is_some());
        let samples = match &resolved.folder {
            Some(folder) if has_valid => samples_in(folder, &resolved.problem),
            _ => Vec::new(),
        };
        Ok(Setup { resolved, seed, brute, given, samples })
    }

    pub fn problem(&self) -> &Problem {
        &self.resolved.problem
    }

    /// The problem's own files and its samples, each with what it is.
    pub fn files(&self) -> Vec<(PathBuf, &'static str)> {
        let pairs = self.resolved.folder.iter().flat_map(|folder| pairs::find(folder).unwrap_or_default());
        let samples = pairs.flat_map(|pair| [Some(pair.input), pair.answer.ok()]).flatten();
        self.resolved.files().into_iter().chain(samples.map(|file| (file, "a sample"))).collect()
    }

    pub fn inputs(&self) -> Inputs<'_> {
        Inputs { problem: self.problem(), samples: &self.samples }
    }

    pub fn leeway(&self) -> Leeway {
        match (self.given.has("--checker"), self.given.has("--ignore-case")) {
            (true, _) => Leeway::Checker,
            (false, true) => Leeway::LetterCase,
            (false, false) => Leeway::None,
        }
    }

    /// A brute force goes before the problem's game, which if built in answers by `method`. `None` if there is neither.
    pub fn any_reference(&self, method: Method) -> Result<Option<Reference<'_>>, RunError> {
        let problem = self.problem();
        Ok(match &self.brute {
            Some(program) => Some(Reference::of_oracle(problem, Box::new(Brute::start(problem, program)?))),
            None => {
                problem.note_on_guess().inspect(|note| warn(note));
                Reference::of_game(problem, method, self.leeway())
            }
        })
    }

    /// For a command that cannot do without answers.
    pub fn reference(&self, method: Method) -> Result<Reference<'_>, RunError> {
        let missing = "a layout does not say what the answers are: add --brute CMD, --rule FILE or --game TAG";
        self.any_reference(method)?.ok_or(RunError::Other(missing.into()))
    }

    fn assumed_bounds(&self) -> Vec<String> {
        let problem = self.problem();
        problem.bounds.assumed(&problem.layout, problem.framing() != Framing::One)
    }

    /// A solution that passes within bounds that we made up may yet fail within the statement's.
    pub fn note_assumed_bounds(&self) {
        let assumed = self.assumed_bounds();
        if !assumed.is_empty() {
            warn(&format!("assuming --bounds '{}'", assumed.join(" ")));
        }
    }

    /// And one that fails within them may be right: the indented line that says so under a verdict, or nothing.
    pub fn remark_on_bounds(&self, verdict: Verdict) -> String {
        let assumed = self.assumed_bounds();
        let of_entry = self.problem().entry.and_then(|(_, entry)| entry.doubt_on_bounds());
        match of_entry {
            _ if verdict == Verdict::Accepted => String::new(),
            _ if !assumed.is_empty() => {
                format!("    these bounds are assumed, and not the statement's: {}\n", assumed.join(" "))
            }
            Some(doubt) if !self.given.has_own("--bounds") => format!("    {doubt}; --bounds sets them\n"),
            _ => String::new(),
        }
    }
}

/// What we saved there ourselves is left out, so that a seed goes on giving the same input.
fn samples_in(folder: &Path, problem: &Problem) -> Vec<Case> {
    let is_ours = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        [generated::NAME, stress::NAME, timing::NAME].iter().any(|start| name.starts_with(start))
    };
    let pairs = pairs::find(folder).unwrap_or_default();
    let paths = pairs.iter().map(|pair| &pair.input).filter(|path| !is_ours(path));
    let files = paths.take(SAMPLE_FILES).filter_map(|path| File::open(path).ok());
    files
        .flat_map(|mut file| {
            problem.first_cases(Input { name: "", bytes: &mut file, feed: Feed::File }, CASES_OF_A_SAMPLE)
        })
        .collect()
}
