//! One file for each command.

mod batch;
mod field;
mod generate;
mod judge;
mod manual;
mod problems;
mod route;
mod solve;
mod validate;

use std::process::ExitCode;

use crate::args::{Cli, Command};
use crate::failure::Result;

pub fn run(Cli { command, machine }: Cli) -> Result<ExitCode> {
    match command {
        Command::Solve(options) => solve::run(&options, machine)?,
        Command::Problems => problems::run()?,
        Command::Validate(options) => return validate::run(&options, machine),
        Command::Judge(options) => return judge::run(&options, machine),
        Command::Gen(options) => generate::run(&options)?,
        Command::Route(options) => route::route(&options, machine)?,
        Command::Rescue(options) => route::rescue(&options, machine)?,
        Command::Field(options) => field::run(&options, machine)?,
        Command::Completions { shell } => manual::completions(shell)?,
        Command::Man { command } => manual::man_page(command.as_deref())?,
    }
    Ok(ExitCode::SUCCESS)
}
