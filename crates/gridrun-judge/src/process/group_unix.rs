use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};

/// Sets the limits that programs inherit: a contest's large stack, and no core files.
pub fn prepare(stack: u64) {
    for (resource, wanted) in [
        (Resource::Stack, stack.clamp(8 << 20, 1 << 30)),
        (Resource::Core, 0),
    ] {
        let maximum = getrlimit(resource).maximum;
        // With the limit as it is, programs still run.
        let _ = setrlimit(
            resource,
            Rlimit {
                current: Some(wanted.min(maximum.unwrap_or(wanted))),
                maximum,
            },
        );
    }
}

/// A program's process group.
pub struct Group(Pid);

impl Group {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let group = Self(Pid::from_child(&child));
        Ok((child, group))
    }

    pub fn kill(self) {
        // It fails only if the group is empty already.
        let _ = kill_process_group(self.0, Signal::KILL);
    }
}
