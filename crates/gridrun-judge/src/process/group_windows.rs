use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Here a stack's size is set when the program is linked.
pub fn prepare(_: u64) {}

/// A job object. Closing it ends its processes, even if the judge itself is killed.
pub struct Group(Job);

impl Group {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
            .map_err(io::Error::other)?;
        let child = command.spawn()?;
        // It fails if the program has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self(job)))
    }

    pub fn kill(self) {
        drop(self.0);
    }
}
