//! The `gridrun` command: arguments become typed options, a library is called, the result is printed.

mod args;
mod commands;
mod console;
mod failure;
mod input_file;
mod interrupt;
mod level;
mod misfit;
mod out_of_memory;
mod pictures;
mod progress;

use std::ffi::OsString;

use clap::Parser;

use crate::failure::Failure;

/// The exit code for bad usage, unreadable input and unwritable output.
const BAD_USAGE: u8 = 2;

/// Runs the command with these words, of which the first is its name, and returns its exit code.
///
/// It needs a process of its own: it takes over signals, and the judge changes the process's limits
/// and ends its children.
pub fn run(words: &[OsString]) -> u8 {
    out_of_memory::end_with_a_message();
    let result = match args::Cli::try_parse_from(words) {
        Ok(cli) => commands::run(cli, words),
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            Ok(BAD_USAGE)
        }
        // Help that cannot be written is a failure too.
        Err(help) => help.print().map(|()| 0).map_err(Failure::from),
    };
    result.unwrap_or_else(Failure::report)
}
