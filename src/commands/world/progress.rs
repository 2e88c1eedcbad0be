//! Shows how far a long run has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::cell::Cell;
use wayworn_worldgen::Size;

/// A world of fewer tiles than this is done before a bar could be read.
const WORTH_SHOWING: usize = 1 << 18;
/// From this many tiles, a log that is no terminal gets a line for each task.
const WORTH_LOGGING: usize = 1 << 23;

/// A bar on standard error.
pub struct Progress {
    bar: ProgressBar,
    logs: bool,
    task: Cell<&'static str>,
}

impl Progress {
    pub fn new(size: Size) -> Self {
        let bar = if size.area() >= WORTH_SHOWING {
            ProgressBar::new(100)
        } else {
            ProgressBar::hidden()
        };
        let style =
            ProgressStyle::with_template("{bar:30} {pos:>3}% {msg}").expect("a valid template");
        let logs = bar.is_hidden() && size.area() >= WORTH_LOGGING;
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            logs,
            task: Cell::new(""),
        }
    }

    pub fn show(&self, task: &'static str, percent: u8) {
        if self.task.replace(task) != task && self.logs {
            eprintln!("{task}");
        }
        self.bar.set_position(percent.into());
        self.bar.set_message(task);
    }

    /// Takes the bar off the screen, until more is shown.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
        self.bar.reset();
    }
}
