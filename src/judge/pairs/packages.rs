//! What the problem packages of Kattis and Polygon hold beside their tests.

use crate::judge::kattis;
use std::ffi::OsStr;
use std::path::Path;

/// In a Kattis package, these hold what the validators are tested with.
const NO_TESTS: [&str; 6] =
    ["invalid_input", "invalid_inputs", "invalid_answer", "invalid_output", "invalid_outputs", "valid_output"];
/// The file that marks a package, and the package's folders that hold programs and statements.
const PACKAGES: [(&str, &str); 2] = [
    (
        kattis::PROBLEM,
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
