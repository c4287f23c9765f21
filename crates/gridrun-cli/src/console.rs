//! Standard output and standard error. Nothing here panics when a pipe is closed.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::failure::Result;

pub fn print(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    Ok(output.flush()?)
}

pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warning(message: &str) {
    labelled(AnsiColor::Yellow, "warning", message);
}

pub fn error(message: &str) {
    labelled(AnsiColor::Red, "error", message);
}

fn labelled(colour: AnsiColor, label: &str, message: &str) {
    let style: Style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {message}");
}

/// A bar on a terminal's standard error, which appears once the work has proved to be long.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    pub fn new(length: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(length as u64), ProgressDrawTarget::stderr());
        if let Ok(style) = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}") {
            bar.set_style(style.progress_chars("=> "));
        }
        Self { bar, start: Instant::now() }
    }

    pub fn show(&self, label: &str, done: usize, length: usize) {
        if self.start.elapsed() > Duration::from_millis(300) && !self.bar.is_hidden() {
            self.bar.set_length(length as u64);
            self.bar.set_position(done as u64);
            self.bar.set_message(label.to_owned());
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.bar.position() > 0 { self.bar.suspend(print) } else { print() }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
