//! All that the judge needs from the world: something that runs a program, and tells the time.

use std::time::Duration;

/// A program that is ready to run. It may be a process, a browser's worker or a closure.
pub trait Submission: Sync {
    /// Why a run could not be made, through no fault of the program. It ends the judging.
    type Error: Send;

    /// Runs the program once, from a fresh state. Several threads may call this at a time.
    fn run(&self, request: RunRequest<'_>) -> Result<Run, Self::Error>;

    /// The time since any fixed moment, by which the budget is kept.
    fn now(&self) -> Duration;

    /// The program's source, if it is known. It can show that the program reads a local file.
    fn source(&self) -> Option<&str> {
        None
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResourceLimits {
    /// Its time.
    pub time: Duration,
    /// Its bytes, without those that its language's runtime is allowed besides.
    pub memory: u64,
}

/// One run to make.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    /// The standard input.
    pub input: &'a str,
    /// A name under which the program should find the input too, if it has files at all.
    pub input_file: Option<&'a str>,
    /// Past these the program is to be stopped.
    pub limits: ResourceLimits,
    /// Once this is true the result is not needed, and the run may end as
    /// [`Termination::Cancelled`].
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The program came to its end.
    Finished,
    /// It failed, with this exit status, signal or exception, in words.
    Crashed(String),
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed far more than any right output.
    OutputLimit,
    /// [`RunRequest::is_cancelled`] became true.
    Cancelled,
}

/// A run that has ended.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub termination: Termination,
    /// Its standard output; only the start, if it had no end.
    pub stdout: String,
    /// The start of its standard error.
    pub stderr: String,
}

impl Run {
    /// Whether its standard error holds one of these.
    pub(crate) fn stderr_mentions(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.stderr.contains(sign))
    }
}
