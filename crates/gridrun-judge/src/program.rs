//! All that the judge needs from the world: something that runs a program.

use gridrun_formats::Text;
use gridrun_runs::{Run, RunRequest};

/// A program that is ready to run. It may be a process, a browser's worker or a closure.
pub trait Program: Sync {
    /// Runs it once, from a fresh state. Several threads may call this at a time. An error is no
    /// fault of the program's, and ends the judging.
    fn run(&self, request: RunRequest<'_>) -> Result<Run, Text>;

    /// Its source, if that is known. It can show that the program reads a local file.
    fn source(&self) -> Option<&str> {
        None
    }
}
