//! Standard output and standard error. Nothing here panics when a pipe is closed.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};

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
///
/// The crates for this link the maths library, and loading that slows every start of the command.
pub struct Progress {
    /// When it is next drawn, and whether it is on the screen. `None` off a terminal.
    state: Option<Mutex<(Instant, bool)>>,
}

impl Progress {
    const WIDTH: usize = 30;

    pub fn new() -> Self {
        let first = Instant::now() + Duration::from_millis(300);
        Self {
            state: io::stderr()
                .is_terminal()
                .then(|| Mutex::new((first, false))),
        }
    }

    pub fn show(&self, label: &str, done: usize, all: usize) {
        if let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::try_lock)
            && state.0 <= Instant::now()
        {
            *state = (Instant::now() + Duration::from_millis(80), true);
            let bar = "=".repeat(done.min(all) * Self::WIDTH / all.max(1));
            let _ = write!(
                io::stderr(),
                "\r[{bar:0$}] {done}/{all} {label:16}",
                Self::WIDTH
            );
        }
    }

    /// Takes the bar off the screen, until it is next shown.
    pub fn clear(&self) {
        if let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock)
            && std::mem::take(&mut state.1)
        {
            let _ = write!(io::stderr(), "\r{:72}\r", "");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
