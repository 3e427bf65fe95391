//! What the problem packages of Kattis and Polygon say about their tests.

use crate::scan::read_text;
use std::ffi::OsStr;
use std::path::Path;

const KATTIS: &str = "problem.yaml";
/// The files that can hold flags for Kattis' own comparison: the package's, and those of a group of tests.
const KATTIS_SETTINGS: [&str; 3] = [KATTIS, "testdata.yaml", "test_group.yaml"];
/// With one of these folders, a package has a checker of its own.
const KATTIS_CHECKERS: [&str; 2] = ["output_validator", "output_validators"];

/// In a Kattis package, these hold what the validators are tested with.
const NO_TESTS: [&str; 6] =
    ["invalid_input", "invalid_inputs", "invalid_answer", "invalid_output", "invalid_outputs", "valid_output"];
/// The file that marks a package, and the package's folders that hold programs and statements.
const PACKAGES: [(&str, &str); 2] = [
    (
        KATTIS,
        "answer_validators attachments generators graders include input_format_validators input_validators \
         input_visualizer output_validator output_validators output_visualizer problem_statement solution statement \
         static_validator submissions visualizers",
    ),
    ("problem.xml", "files scripts solutions statement-sections statements stresses"),
];

/// Whether a package format says so of the subfolder `name`.
pub fn holds_no_tests(folder: &Path, name: &OsStr) -> bool {
    let is_beside_its_tests =
        |(marker, others): &(&str, &str)| others.split(' ').any(|other| name == other) && folder.join(marker).is_file();
    // `1.files` is what the program finds in its folder when it is given `1.in`.
    let is_for_one_test = Path::new(name).extension().is_some_and(|extension| extension == "files")
        && folder.join(name).with_extension("in").is_file();
    NO_TESTS.iter().any(|known| name == *known) || PACKAGES.iter().any(is_beside_its_tests) || is_for_one_test
}

/// Whether the tests in this folder are a Kattis package's, and are judged by its usual comparison, which ignores case.
pub fn is_case_ignored_in(folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    let Some(package) = folder.ancestors().find(|above| above.join(KATTIS).is_file()) else { return false };
    let groups = folder.ancestors().take_while(|group| group.starts_with(package));
    let settings =
        groups.flat_map(|group| KATTIS_SETTINGS.map(|name| read_text(&group.join(name)).unwrap_or_default()));
    let asks_for_case = |settings: String| {
        settings.lines().filter_map(|line| line.split('#').next()).any(|line| line.contains("case_sensitive"))
    };
    !settings.into_iter().any(asks_for_case) && !KATTIS_CHECKERS.iter().any(|name| package.join(name).is_dir())
}
