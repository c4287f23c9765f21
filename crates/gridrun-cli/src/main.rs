//! The `gridrun` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    gridrun_cli::run(&words).into()
}
