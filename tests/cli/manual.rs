//! The README and the manual: each `console` block is run, and must print what it shows.

use crate::desk::output;
use crate::samples::root;
use std::fs;

fn pages() -> Vec<std::path::PathBuf> {
    fs::read_dir(root().join("src/manual")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[cfg(unix)]
#[test]
fn the_examples_print_what_they_show() {
    let examples: usize =
        pages().iter().chain([&root().join("README.md")]).map(|page| crate::transcript::replay(page)).sum();
    assert!(examples > 25);
}

#[test]
fn help_prints_every_page_and_the_readme_links_it() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for page in pages() {
        let name = page.file_stem().unwrap().to_str().unwrap();
        assert_eq!(output(&format!("help {name}"), ""), fs::read_to_string(&page).unwrap());
        assert!(readme.contains(&format!("(src/manual/{name}.md)")), "{name}");
    }
    assert_eq!(output("--help", ""), output("help usage", ""));
    let export = output("export --help", "");
    assert!(export.starts_with("grundy export PROBLEM") && export.ends_with(&output("help submit", "")));
    assert_eq!(output("help layout", ""), output("help problems", ""));
}
