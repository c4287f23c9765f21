//! Outside Linux, a program's group alone is measured and ended.

use std::io;
use std::process::{Child, Command};

use super::meter::Sample;
use super::{Group, sample};

pub struct Monitor;

impl Monitor {
    pub fn new() -> Self {
        Self
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<(Child, Group)> {
        Group::spawn(command)
    }

    /// A process that left its group cannot be found here.
    pub fn clean_up_after(&self, _program: &Child) {}

    /// The system reports the peak of a short run when it ends.
    pub fn early_memory(&self, _program: &Child) -> u64 {
        0
    }

    pub fn usage(&self, program: &Group) -> Sample {
        sample::total_of(&program.members())
    }
}

/// The peak memory of a program that has ended, from what the system reports.
pub fn peak_memory(reported: u64) -> u64 {
    reported
}
