//! What goes into one run of a program, and what comes out.

use std::process::ExitStatus;
use std::time::Duration;

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub struct ResourceLimits {
    /// Processor time, so that a busy machine does no harm.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// One run to make.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    /// The standard input.
    pub input: &'a str,
    /// A name under which the input also lies in a built program's working folder.
    pub input_file: Option<&'a str>,
    /// Past these the program is stopped.
    pub limits: ResourceLimits,
    /// Asked often. Once it is true, this run ends as [`Termination::Cancelled`].
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The program ended by itself, within the limits.
    Exited(ExitStatus),
    /// It computed, or waited, for too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// Nobody needs its result any more.
    Cancelled,
}

/// A run that has ended, with all that it started.
#[derive(Debug)]
pub struct Run {
    /// How it ended.
    pub termination: Termination,
    /// Its standard output; only the start, if it passed the limit.
    pub stdout: Vec<u8>,
    /// The start of its standard error.
    pub stderr: Vec<u8>,
}
