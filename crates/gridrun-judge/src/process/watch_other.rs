//! Outside Linux, the program's first process alone is measured.

use std::io;
use std::process::Child;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;

pub struct Watch;

impl Watch {
    pub fn new() -> Self {
        Self
    }

    pub fn start<T>(
        &self,
        start: impl FnOnce() -> io::Result<(Child, T)>,
    ) -> io::Result<(Child, T)> {
        start()
    }

    pub fn finish(&self, _: u32) {}

    pub fn usage(&self, leader: u32) -> Usage {
        let (mut system, id) = (System::new(), Pid::from_u32(leader));
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[id]),
            false,
            ProcessRefreshKind::nothing().with_memory().with_cpu(),
        );
        let usage = |process: &sysinfo::Process| Usage {
            processor: Duration::from_millis(process.accumulated_cpu_time()),
            memory: process.memory(),
        };
        system.process(id).map(usage).unwrap_or_default()
    }
}

/// The peak memory of a program that has ended, from what the system reports.
pub fn own_peak(reported: u64) -> u64 {
    reported
}
