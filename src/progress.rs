//! Shows how far a long run has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};
use wayworn_check::Progress;

/// A log that is no terminal gets a line for each stage that begins after this long.
const WORTH_LOGGING: Duration = Duration::from_secs(3);

pub struct Bar {
    bar: ProgressBar,
    started: Instant,
}

impl Bar {
    pub fn new() -> Self {
        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a valid template");
        Self {
            bar: ProgressBar::new(0)
                .with_style(style)
                .with_finish(ProgressFinish::AndClear),
            started: Instant::now(),
        }
    }

    /// For work that is measured in percent, not in steps.
    pub fn show(&self, stage: &str, percent: u8) {
        if self.bar.message() != stage {
            self.begin(stage, 100);
        }
        self.bar.set_position(percent.into());
    }

    /// Takes the bar off the screen, until more is shown.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
        self.bar.reset();
    }
}

impl Progress for Bar {
    fn begin(&self, stage: &str, steps: usize) {
        if self.bar.is_hidden() && self.started.elapsed() > WORTH_LOGGING {
            eprintln!("{stage}");
        }
        self.bar.set_position(0);
        self.bar.set_length(steps as u64);
        self.bar.set_message(stage.to_owned());
    }

    fn step(&self) {
        self.bar.inc(1);
    }
}
