//! What goes into one run of a program, and what comes out: all that the judge and the launcher
//! share. Internal to gridrun: nothing here is stable.

use std::time::Duration;

/// What one run may use in all, with any allowance for its language already added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// What follows the program on its command line.
    pub arguments: &'a [&'a str],
    /// The plain name and the text of each file to put in its working folder, if it has one of its
    /// own. A command runs in the current folder, and does not get them.
    pub files: &'a [(&'a str, &'a str)],
    /// Past these the program is stopped.
    pub limits: ResourceLimits,
    /// Asked often. Once it is true, the result is not needed, and the run may end as
    /// [`Termination::Cancelled`].
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> RunRequest<'a> {
    /// With no arguments and no files, and never cancelled.
    pub fn new(input: &'a str, limits: ResourceLimits) -> Self {
        Self {
            input,
            arguments: &[],
            files: &[],
            limits,
            is_cancelled: &|| false,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The program came to its end, within the limits.
    Finished,
    /// It failed by itself.
    Crashed {
        /// Its exit code, if it has one.
        code: Option<i32>,
        /// Its exit status, signal or exception, in words.
        status: String,
    },
    /// It took too long.
    TimeLimit,
    /// It waited for too long, and computed next to nothing.
    Idle,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// Nobody needs its result any more.
    Cancelled,
}

/// What a run used, or the most that any run did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// What the time limit is held against: its processor time, or its wall time if that is less.
    pub time: Duration,
    /// The most resident bytes that it was seen to hold; 0 if they are not known. On Linux, a
    /// program that is smaller than the launcher is only sampled, so this can be too low.
    pub memory: u64,
}

impl Usage {
    /// The greater time, and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// A run that has ended, with all that it started. What it printed is bytes, or text once decoded.
#[derive(Clone, Debug)]
pub struct Run<Printed = String> {
    /// How it ended.
    pub termination: Termination,
    /// What it used.
    pub usage: Usage,
    /// Its standard output; only the start, if it passed the limit.
    pub stdout: Printed,
    /// The start of its standard error.
    pub stderr: Printed,
}

impl<Printed> Run<Printed> {
    /// Whether the program came to its end, within the limits and with no failure.
    pub fn succeeded(&self) -> bool {
        self.termination == Termination::Finished
    }
}

impl Run {
    /// Whether its standard error holds one of these.
    pub fn stderr_mentions(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.stderr.contains(sign))
    }
}
