//! The `gridrun` command: arguments become typed options, a library is called, the result is printed.

mod args;
mod commands;
mod console;
mod failure;
mod input_file;
mod interrupt;
mod level;
mod misfit;
mod output_file;
mod pictures;
mod progress;

use std::process::ExitCode;

use clap::Parser;

use crate::failure::Failure;

fn main() -> ExitCode {
    let result = match args::Cli::try_parse() {
        Ok(cli) => commands::run(cli),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to exit by itself, clap would not notice that the help could not be written.
        Err(help) => help
            .print()
            .map(|()| ExitCode::SUCCESS)
            .map_err(Failure::from),
    };
    result.unwrap_or_else(Failure::report)
}
