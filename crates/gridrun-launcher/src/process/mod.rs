//! Runs a process under limits, and ends it with all that it started.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg_attr(target_os = "linux", path = "monitor_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "monitor_other.rs")]
mod monitor;
mod streams;

use std::fs;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use crate::program::Invocation;
use crate::{Error, Run, RunRequest, Termination};
use group::Group;
pub use group::set_inherited_limits;
use monitor::Monitor;
use streams::Streams;

/// A program that only waits uses no processor time. It is stopped after this many time limits.
const WALL_TIME_FACTOR: u32 = 3;
/// A process is looked at this many times in the time that it has run so far, within the bounds
/// below. So a short run is noticed at once, and a long one costs little to watch.
const POLLS_PER_LIFETIME: u32 = 8;
const SHORTEST_POLL: Duration = Duration::from_micros(200);
const LONGEST_POLL: Duration = Duration::from_millis(10);

/// What a process and its descendants have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    processor_time: Duration,
    memory: u64,
}

/// A process that was started, and its exit once it has been reaped.
struct Process {
    child: Child,
    started: Instant,
    exit: Option<ResUse>,
}

pub struct Supervisor<'a> {
    monitor: Monitor,
    must_stop: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Supervisor<'a> {
    pub fn new(must_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            monitor: Monitor::new(),
            must_stop,
        }
    }

    /// `scratch` is an empty folder for this run's files.
    pub fn run(
        &self,
        invocation: &Invocation,
        request: RunRequest<'_>,
        scratch: &Path,
    ) -> Result<Run, Error> {
        let new_folder = scratch.join("home");
        fs::create_dir(&new_folder)?;
        if let Some(name) = request.input_file {
            fs::write(new_folder.join(name), request.input)?;
        }

        let mut command = Command::new(&invocation.executable);
        command.args(&invocation.arguments);
        command.envs(invocation.environment.iter().copied());
        command.current_dir(invocation.folder.as_ref().unwrap_or(&new_folder));
        let streams = Streams::attach(&mut command, request.input, scratch)?;

        let termination = self.run_to_the_end(&mut command, &streams, request)?;
        Ok(Run {
            termination,
            stdout: streams.read_stdout(termination)?,
            stderr: streams.read_stderr()?,
        })
    }

    fn run_to_the_end(
        &self,
        command: &mut Command,
        streams: &Streams,
        request: RunRequest<'_>,
    ) -> Result<Termination, Error> {
        let spawned = self.monitor.spawn(command);
        let (child, group) = spawned.map_err(|cause| Error::CannotStart {
            executable: command.get_program().to_owned(),
            cause,
        })?;
        let mut process = Process {
            child,
            started: Instant::now(),
            exit: None,
        };
        // An error has to wait until everything has been ended.
        let termination = self.wait(&mut process, streams, request);
        group.kill();
        // The id of a reaped process may be another's by now.
        if process.exit.is_none() && process.child.kill().is_ok() {
            let _ = process.child.wait();
        }
        self.monitor.clean_up_after(&process.child);
        termination
    }

    /// Returns when the process has ended, or has to be ended.
    fn wait(
        &self,
        process: &mut Process,
        streams: &Streams,
        request: RunRequest<'_>,
    ) -> Result<Termination, Error> {
        loop {
            process.exit = process.child.try_wait4()?;
            if (self.must_stop)() {
                return Err(Error::Stopped);
            }
            streams.empty_stderr_if_full()?;
            if let Some(termination) = self.termination(process, streams, request)? {
                return Ok(termination);
            }
            let pause = process.started.elapsed() / POLLS_PER_LIFETIME;
            std::thread::sleep(pause.clamp(SHORTEST_POLL, LONGEST_POLL));
        }
    }

    /// `None` if the process may go on.
    fn termination(
        &self,
        process: &Process,
        streams: &Streams,
        request: RunRequest<'_>,
    ) -> Result<Option<Termination>, Error> {
        let limits = request.limits;
        let wall_time = process.started.elapsed();
        let usage = self.usage(process, wall_time);
        // A runtime's helper threads can make the processor time the longer of the two.
        let time = usage.processor_time.min(wall_time);

        Ok(if usage.memory > limits.memory {
            Some(Termination::MemoryLimit)
        } else if streams.is_stdout_full()? {
            Some(Termination::OutputLimit)
        } else if time > limits.time {
            Some(Termination::TimeLimit)
        } else if let Some(exit) = &process.exit {
            Some(Termination::Exited(exit.status))
        } else if wall_time > limits.time * WALL_TIME_FACTOR {
            Some(Termination::TimeLimit)
        } else if (request.is_cancelled)() {
            Some(Termination::Cancelled)
        } else {
            None
        })
    }

    fn usage(&self, process: &Process, wall_time: Duration) -> Usage {
        match &process.exit {
            Some(exit) => Usage {
                processor_time: exit.rusage.utime + exit.rusage.stime,
                memory: monitor::peak_memory(exit.rusage.maxrss),
            },
            // Most runs are over before they are worth measuring.
            None if wall_time <= LONGEST_POLL => Usage::default(),
            None => self.monitor.usage(&process.child),
        }
    }
}
