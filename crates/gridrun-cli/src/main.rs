//! The `gridrun` command: arguments become typed options, a library is called, the result is printed.

mod args;
mod commands;
mod console;
mod failure;
mod interrupt;
mod output_file;
mod pictures;
mod source;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::run(args::Cli::parse()).unwrap_or_else(failure::Failure::report)
}
