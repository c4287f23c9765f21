//! Finds the smallest input on which a program fails, and the likely mistake. Internal to gridrun:
//! nothing here is stable.
//!
//! `inputs` makes cases, `mistakes` models wrong rules, `build` and `process` run the program,
//! `search` and `shrink` find the failure, `explain` names it, and [`report`] words it.

mod build;
mod explain;
mod inputs;
mod mistakes;
mod outcome;
mod process;
pub mod report;
mod search;
mod shrink;
mod tongue;
mod trial;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use gridrun::internal::Threads;
use gridrun_contests::Problem;

pub use inputs::{Dice, FAMILIES, Family, generate};
pub use outcome::{Counterexample, Error, Note, Outcome, Verdict};
pub use search::{Stage, judge};
pub use tongue::Tongue;

/// What is judged.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A source file, and more arguments for its compiler.
    Source(&'a Path, &'a [OsString]),
    /// A program and its arguments.
    Command(&'a [OsString]),
}

/// How it is judged.
pub struct Options<'a> {
    /// The contest problem.
    pub problem: &'static Problem,
    /// Picks the inputs.
    pub seed: u64,
    /// For one case; `None` for the problem's own, with the language's allowance.
    pub time_limit: Option<Duration>,
    /// For one case, in bytes.
    pub memory_limit: u64,
    /// For everything after the build.
    pub budget: Duration,
    /// How many runs go at once.
    pub threads: Threads,
    /// Asked often. Once it is true, every program is stopped and the result is an error.
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
    /// Told the stage, and how many of how many runs it has made.
    pub progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
}
