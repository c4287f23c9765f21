//! Standard output and standard error. Nothing here panics when a pipe is closed.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use gridrun_formats::printable;

pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warning(message: &str) {
    const BEFORE_HINT: &str = "\nhint: ";
    let parts: Vec<String> = message.split(BEFORE_HINT).map(printable).collect();
    labelled(AnsiColor::Yellow, "warning", &parts.join(BEFORE_HINT));
}

pub fn error(message: &str) {
    labelled(AnsiColor::Red, "error", message);
}

fn labelled(colour: AnsiColor, label: &str, message: &str) {
    let style: Style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {message}");
}
