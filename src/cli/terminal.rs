//! Colour, width and progress, none of which reach a file or a pipe.

use crate::console::Console;
use crate::games::rule_file::Work;
use crate::os;
use crate::pattern::Screen;
use std::cell::RefCell;
use std::env;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

const DEFAULT_COLUMNS: usize = 80;
const REDRAW: Duration = Duration::from_millis(100);
const MOMENT: Duration = Duration::from_millis(500);

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Whether standard output takes colour.
pub fn colour() -> bool {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && os::has_ansi_terminal() && !is_dumb() && !refused
}

/// What a drawing may use of standard output.
pub fn screen() -> Screen {
    let columns = os::terminal_width().filter(|_| io::stdout().is_terminal()).unwrap_or(DEFAULT_COLUMNS);
    Screen { columns, has_colour: colour() }
}

/// Shows how far a rule file's search has got, after this label. The line is rubbed out when this is dropped.
pub fn search_progress(label: String) -> Rc<dyn Fn(Work)> {
    let progress = RefCell::new(Progress::after_a_moment());
    Rc::new(move |work| progress.borrow_mut().show(|| format!("{label}searching: {} states", work.states)))
}

/// A line on standard error that is rewritten in place, without escape codes, and gone when this is dropped.
pub struct Progress {
    enabled: bool,
    /// When the line on the screen was drawn, and its width.
    shown: Option<(Instant, usize)>,
    /// Nothing is drawn before this.
    first_draw: Instant,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { enabled: io::stderr().is_terminal() && !is_dumb(), shown: None, first_draw: Instant::now() }
    }

    /// For work that is mostly over before anyone would look.
    pub fn after_a_moment() -> Progress {
        let mut progress = Progress::new();
        progress.first_draw += MOMENT;
        progress
    }

    /// Draws the text, unless the line on the screen is still fresh.
    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if !self.enabled
            || Instant::now() < self.first_draw
            || self.shown.is_some_and(|(drawn, _)| drawn.elapsed() < REDRAW)
        {
            return;
        }
        // A line that wraps cannot be rubbed out, so anything but ASCII is taken to be two columns wide.
        let room = os::terminal_width().unwrap_or(DEFAULT_COLUMNS) - 1;
        let (mut line, mut width) = (String::new(), 0);
        for character in text().chars().filter(|character| !character.is_control()) {
            let wider = width + if character.is_ascii() { 1 } else { 2 };
            if wider > room {
                break;
            }
            line.push(character);
            width = wider;
        }
        self.replace(&line);
        self.shown = Some((Instant::now(), width));
    }

    /// Rubs the line out. Call this before printing anything else.
    pub fn clear(&mut self) {
        if self.shown.is_some() {
            self.replace("");
        }
    }

    fn replace(&mut self, line: &str) {
        let blank = " ".repeat(self.shown.take().map_or(0, |(_, width)| width));
        // Progress that cannot be shown is no reason to stop.
        let _ = io::stderr().write_all(format!("\r{blank}\r{line}").as_bytes());
    }
}

impl Console for Progress {
    fn progress(&mut self, text: &dyn Fn() -> String) {
        self.show(text);
    }

    fn warn(&mut self, message: &str) {
        self.clear();
        super::warn(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
