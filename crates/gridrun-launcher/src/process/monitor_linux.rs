//! On Linux a program is measured with all of its descendants. The launcher adopts their orphans,
//! so it can also end the strays: those that have left the program's process group.

use std::io;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use procfs::process::{Process, Stat, StatFlags, all_processes};
use rustix::process::{
    Pid, RawPid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::Group;
use super::meter::Sample;
use crate::{KIB, MIB};

/// The kernel counts resident memory only roughly.
const MEMORY_SLACK: u64 = 4 * MIB;

/// Not every kernel lists each thread's children.
static KERNEL_LISTS_CHILDREN: LazyLock<bool> = LazyLock::new(|| {
    let main_thread = Process::myself().and_then(|process| process.task_main_thread());
    main_thread.is_ok_and(|thread| thread.children().is_ok())
});

pub struct Monitor {
    /// The children that are no strays: running programs, and any that we were born with.
    known: Mutex<Vec<RawPid>>,
}

impl Monitor {
    pub fn new() -> Self {
        // If this fails, process groups still do nearly all of the work.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            known: Mutex::new(own_children()),
        }
    }

    fn known(&self) -> MutexGuard<'_, Vec<RawPid>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<(Child, Group)> {
        // Locking first keeps a program that has just started from being taken for a stray.
        let mut known = self.known();
        let (child, group) = Group::spawn(command)?;
        known.push(id_of(&child));
        Ok((child, group))
    }

    /// Ends and reaps every adopted process, unless its group is that of a running program.
    pub fn clean_up_after(&self, program: &Child) {
        let mut known = self.known();
        known.retain(|&id| id != id_of(program));
        // The children of a stray are ours once it is gone, so this takes a round a generation.
        loop {
            let killed = kill_strays(&known);
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    /// A cheap look at the first process alone.
    pub fn early_memory(&self, program: &Child) -> u64 {
        let leader = id_of(program);
        if shares_our_memory(leader) {
            return 0;
        }
        high_water_mark(leader)
    }

    pub fn usage(&self, program: &Group) -> Sample {
        let leader = program.leader();
        if shares_our_memory(leader) {
            return Sample::default();
        }
        let mut unmeasured = own_children();
        unmeasured.retain(|&id| id == leader || group_of(id) == Some(leader));

        let mut total = Sample::default();
        while let Some(id) = unmeasured.pop() {
            if let Some(stat) = stat_of(id) {
                total.processor_time += processor_time(&stat);
                total.memory += stat.rss * procfs::page_size();
                total.is_runnable = total.is_runnable || has_runnable_thread(id);
                unmeasured.extend(children_of(id));
            }
        }
        total.memory = total.memory.max(high_water_mark(leader));
        total
    }
}

/// The peak memory of a program that has ended, or 0 if it is not known. Linux reports at least the
/// peak of the process that started it, so a figure within our own says nothing.
pub fn peak_memory(reported: u64) -> u64 {
    let own_peak = high_water_mark(getpid().as_raw_pid());
    if reported > own_peak + MEMORY_SLACK {
        reported
    } else {
        0
    }
}

/// The most resident bytes that a process has held, or 0 if it has ended.
fn high_water_mark(id: RawPid) -> u64 {
    let status = Process::new(id).and_then(|process| process.status());
    let kib = status.ok().and_then(|status| status.vmhwm);
    kib.unwrap_or(0) * KIB
}

/// Spawning can return just before the kernel has given the child a memory of its own.
fn shares_our_memory(child: RawPid) -> bool {
    stat_of(child).is_some_and(|stat| stat.flags & StatFlags::PF_FORKNOEXEC.bits() != 0)
}

/// Whether a thread runs, or waits only for a processor or a disk.
fn has_runnable_thread(id: RawPid) -> bool {
    let Ok(threads) = Process::new(id).and_then(|process| process.tasks()) else {
        return false;
    };
    let mut stats = threads.flatten().flat_map(|thread| thread.stat());
    stats.any(|stat| matches!(stat.state, 'R' | 'D'))
}

fn kill_strays(known: &[RawPid]) -> Vec<Pid> {
    let mut killed = Vec::new();
    for id in own_children() {
        if known.contains(&id) || group_of(id).is_some_and(|group| known.contains(&group)) {
            continue;
        }
        if let Some(stray) = Pid::from_raw(id)
            && kill_process(stray, Signal::KILL).is_ok()
        {
            killed.push(stray);
        }
    }
    killed
}

/// With that of the children that the process has reaped.
fn processor_time(stat: &Stat) -> Duration {
    let own_ticks = stat.utime + stat.stime;
    let ticks = own_ticks.saturating_add_signed(stat.cutime + stat.cstime);
    Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64)
}

fn id_of(child: &Child) -> RawPid {
    Pid::from_child(child).as_raw_pid()
}

/// `None` if the process is gone.
fn stat_of(id: RawPid) -> Option<Stat> {
    Process::new(id).ok()?.stat().ok()
}

fn group_of(id: RawPid) -> Option<RawPid> {
    Some(stat_of(id)?.pgrp)
}

fn own_children() -> Vec<RawPid> {
    children_of(getpid().as_raw_pid())
}

/// A process or thread that ends while it is being read is passed over.
fn children_of(parent: RawPid) -> Vec<RawPid> {
    let mut children = Vec::new();
    if *KERNEL_LISTS_CHILDREN {
        if let Ok(threads) = Process::new(parent).and_then(|process| process.tasks()) {
            for thread in threads.flatten() {
                let ids = thread.children().unwrap_or_default();
                children.extend(ids.into_iter().map(u32::cast_signed));
            }
        }
    } else if let Ok(processes) = all_processes() {
        for process in processes.flatten() {
            if process.stat().is_ok_and(|stat| stat.ppid == parent) {
                children.push(process.pid);
            }
        }
    }
    children
}
