//! On Linux a program is measured with all of its descendants. The judge adopts their orphans, so
//! it can also end those that have left the process group.

use std::fs;
use std::io;
use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::Usage;

pub struct Watch {
    /// The children that are no strays: running programs, and any that the judge was born with.
    known: Mutex<Vec<u32>>,
}

impl Watch {
    pub fn new() -> Self {
        // Without this, process groups still do nearly all of the work.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            known: Mutex::new(children(std::process::id())),
        }
    }

    fn known(&self) -> MutexGuard<'_, Vec<u32>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lock keeps a program that has just started from being taken for a stray.
    pub fn start<T>(
        &self,
        start: impl FnOnce() -> io::Result<(Child, T)>,
    ) -> io::Result<(Child, T)> {
        let mut known = self.known();
        start().inspect(|(child, _)| known.push(child.id()))
    }

    /// Ends and reaps every adopted process, unless its group is that of a running program.
    pub fn finish(&self, leader: u32) {
        let mut known = self.known();
        known.retain(|&id| id != leader);
        let is_stray = |id: &u32| {
            !known.contains(id) && !Stat::of(*id).is_some_and(|stat| known.contains(&stat.group))
        };
        loop {
            let strays = children(std::process::id())
                .into_iter()
                .filter(is_stray)
                .filter_map(|id| Pid::from_raw(id as i32));
            let killed: Vec<Pid> = strays
                .filter(|&stray| kill_process(stray, Signal::KILL).is_ok())
                .collect();
            if killed.is_empty() {
                return;
            }
            // Their own children are ours once they are gone.
            for stray in killed {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    pub fn usage(&self, leader: u32) -> Usage {
        let is_ours =
            |id: &u32| *id == leader || Stat::of(*id).is_some_and(|stat| stat.group == leader);
        let (mut open, mut total): (Vec<u32>, _) = (
            children(std::process::id())
                .into_iter()
                .filter(is_ours)
                .collect(),
            Usage::default(),
        );
        while let Some(id) = open.pop() {
            if let Some(Stat { usage, .. }) = Stat::of(id) {
                total = Usage {
                    processor: total.processor + usage.processor,
                    memory: total.memory + usage.memory,
                };
                open.extend(children(id));
            }
        }
        total
    }
}

/// The peak memory of a program that has ended. Linux reports at least the peak of the process that
/// started it, so a figure within the judge's own says nothing.
pub fn own_peak(reported: u64) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ours = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim_end_matches("kB")
            .trim()
            .parse::<u64>()
            .ok()
    });
    if reported > ours.unwrap_or(0) * 1024 + (4 << 20) {
        reported
    } else {
        0
    }
}

fn children(parent: u32) -> Vec<u32> {
    let entries = |folder: &str| fs::read_dir(folder).into_iter().flatten().flatten();
    if fs::exists("/proc/thread-self/children").unwrap_or(false) {
        let lists = entries(&format!("/proc/{parent}/task"))
            .filter_map(|task| fs::read_to_string(task.path().join("children")).ok());
        return lists
            .collect::<String>()
            .split_whitespace()
            .filter_map(|id| id.parse().ok())
            .collect();
    }
    // Not every kernel keeps those lists.
    let all = entries("/proc").filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    all.filter(|&id| Stat::of(id).is_some_and(|stat| stat.parent == parent))
        .collect()
}

struct Stat {
    parent: u32,
    group: u32,
    usage: Usage,
}

impl Stat {
    fn of(id: u32) -> Option<Self> {
        let bytes = fs::read(format!("/proc/{id}/stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // Fields are numbered as in proc(5). The name, field 2, may hold anything.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        let processor = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        Some(Self {
            parent: field(4)? as u32,
            group: field(5)? as u32,
            usage: Usage {
                processor,
                memory: field(24)? * page_size() as u64,
            },
        })
    }
}
