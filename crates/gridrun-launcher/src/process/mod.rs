//! Runs a process under limits, and ends it with all that it started.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
mod meter;
#[cfg_attr(target_os = "linux", path = "monitor_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "monitor_other.rs")]
mod monitor;
#[cfg(any(test, not(target_os = "linux")))]
mod sample;
mod streams;
mod workplace;

use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use gridrun_runs::Usage;
use wait4::{ResUse, Wait4};

use crate::program::Invocation;
use crate::{Error, RunRequest, Termination};
use group::Group;
pub use group::{inherited_stack_size, new_command, set_inherited_limits};
use meter::{Meter, Sample};
use monitor::Monitor;
use streams::Streams;

/// A process is looked at this many times in the time that it has run so far, within the bounds
/// below. So a short run is noticed at once, and a long one costs little to watch.
const POLLS_PER_LIFETIME: u32 = 8;
const SHORTEST_POLL: Duration = Duration::from_micros(200);
const LONGEST_POLL: Duration = Duration::from_millis(10);

/// A run, with the bytes that it printed.
pub type Run = gridrun_runs::Run<Vec<u8>>;

/// A process that was started, and its exit once it has been reaped.
struct Process {
    child: Child,
    group: Group,
    meter: Meter,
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
        let mut command = invocation.command(request);
        workplace::prepare(&mut command, request.files, scratch)?;
        let streams = Streams::attach(&mut command, request.input, scratch)?;

        let (mut termination, meter) = self.run_to_the_end(&mut command, &streams, request)?;
        if matches!(termination, Termination::Crashed { .. })
            && let Some(message) = invocation.runtime.full_heap_message()
            && streams.stderr_contains(message)?
        {
            termination = Termination::MemoryLimit;
        }
        Ok(Run {
            usage: Usage {
                time: meter.time(),
                memory: meter.peak_memory(),
            },
            stdout: streams.read_stdout(&termination)?,
            stderr: streams.read_stderr()?,
            termination,
        })
    }

    fn run_to_the_end(
        &self,
        command: &mut Command,
        streams: &Streams,
        request: RunRequest<'_>,
    ) -> Result<(Termination, Meter), Error> {
        let meter = Meter::start();
        let spawned = self.monitor.spawn(command);
        let (child, group) = spawned.map_err(|cause| Error::CannotStart {
            executable: command.get_program().to_owned(),
            cause,
        })?;
        let mut process = Process {
            child,
            group,
            meter,
            exit: None,
        };
        // An error has to wait until everything has been ended.
        let termination = self.wait(&mut process, streams, request);
        process.group.kill();
        // The id of a reaped process may be another's by now.
        if process.exit.is_none() && process.child.kill().is_ok() {
            let _ = process.child.wait();
        }
        self.monitor.clean_up_after(&process.child);
        Ok((termination?, process.meter))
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
            let usage = self.usage(process);
            process.meter.record(usage);
            if let Some(termination) = process.termination(streams, request)? {
                return Ok(termination);
            }
            streams.empty_stderr_if_full()?;
            let pause = process.meter.wall_time() / POLLS_PER_LIFETIME;
            std::thread::sleep(pause.clamp(SHORTEST_POLL, LONGEST_POLL));
        }
    }

    fn usage(&self, process: &Process) -> Sample {
        match &process.exit {
            Some(exit) => Sample {
                processor_time: exit.rusage.utime + exit.rusage.stime,
                memory: monitor::peak_memory(exit.rusage.maxrss),
                is_runnable: false,
            },
            // Most runs are over before they are worth measuring in full.
            None if process.meter.wall_time() <= LONGEST_POLL => Sample {
                processor_time: Duration::ZERO,
                memory: self.monitor.early_memory(&process.child),
                is_runnable: true,
            },
            None => self.monitor.usage(&process.group),
        }
    }
}

impl Process {
    /// `None` if the process may go on.
    fn termination(
        &self,
        streams: &Streams,
        request: RunRequest<'_>,
    ) -> Result<Option<Termination>, Error> {
        let limits = request.limits;
        Ok(if self.meter.peak_memory() > limits.memory {
            Some(Termination::MemoryLimit)
        } else if streams.is_stdout_full()? {
            Some(Termination::OutputLimit)
        } else if self.meter.time() > limits.time {
            Some(Termination::TimeLimit)
        } else if let Some(exit) = &self.exit {
            Some(termination_by(exit.status))
        } else if (request.is_cancelled)() {
            Some(Termination::Cancelled)
        } else if !self.meter.is_overdue(limits.time) {
            None
        } else if self.meter.has_only_waited() {
            Some(Termination::Idle)
        } else {
            Some(Termination::TimeLimit)
        })
    }
}

fn termination_by(status: ExitStatus) -> Termination {
    match status.success() {
        true => Termination::Finished,
        false => Termination::Crashed {
            code: status.code(),
            status: status.to_string(),
        },
    }
}
