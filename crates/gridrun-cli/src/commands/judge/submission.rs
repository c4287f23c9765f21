//! The adaptor from the launcher to the judge, neither of which knows the other.

use std::time::{Duration, Instant};

use gridrun_formats::decode;
use gridrun_judge::{Run, RunRequest, Submission, Termination};
use gridrun_launcher::{self as launcher, Launcher, Program};

/// A program that runs as a process on this machine.
pub struct LocalSubmission<'a> {
    pub program: Program,
    launcher: &'a Launcher<'a>,
    source: Option<&'a str>,
    created: Instant,
}

impl<'a> LocalSubmission<'a> {
    pub fn new(launcher: &'a Launcher<'a>, program: Program, source: Option<&'a str>) -> Self {
        Self {
            program,
            launcher,
            source,
            created: Instant::now(),
        }
    }
}

impl Submission for LocalSubmission<'_> {
    type Error = launcher::Error;

    fn run(&self, request: RunRequest<'_>) -> Result<Run, Self::Error> {
        let request = launcher::RunRequest {
            input: request.input,
            input_file: request.input_file,
            limits: launcher::ResourceLimits {
                time: request.limits.time,
                memory: self.program.allowance.memory_limit(request.limits.memory),
            },
            is_cancelled: request.is_cancelled,
        };
        let run = self.launcher.run(&self.program, request)?;
        Ok(Run {
            termination: termination(run.termination),
            stdout: decode(&run.stdout).into_owned(),
            stderr: decode(&run.stderr).into_owned(),
        })
    }

    fn now(&self) -> Duration {
        self.created.elapsed()
    }

    fn source(&self) -> Option<&str> {
        self.source
    }
}

fn termination(of_process: launcher::Termination) -> Termination {
    match of_process {
        launcher::Termination::Exited(status) if status.success() => Termination::Finished,
        launcher::Termination::Exited(status) => Termination::Crashed(status.to_string()),
        launcher::Termination::TimeLimit => Termination::TimeLimit,
        launcher::Termination::MemoryLimit => Termination::MemoryLimit,
        launcher::Termination::OutputLimit => Termination::OutputLimit,
        launcher::Termination::Cancelled => Termination::Cancelled,
    }
}
