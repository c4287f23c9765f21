//! Measures processes in a way that every system has.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::meter::Sample;

/// Those that have ended are passed over. Only a rise in processor time shows that one is at work.
pub fn total_of(ids: &[u32]) -> Sample {
    let ids: Vec<Pid> = ids.iter().copied().map(Pid::from_u32).collect();
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), false, wanted);
    let mut total = Sample::default();
    for process in ids.iter().filter_map(|&id| system.process(id)) {
        total.processor_time += Duration::from_millis(process.accumulated_cpu_time());
        total.memory += process.memory();
    }
    total
}

#[cfg(all(test, unix))]
mod tests {
    use std::hint::black_box;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::MIB;

    #[test]
    fn a_process_that_only_waits_does_not_hide_one_that_works() {
        let mut waiter = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let ballast = black_box(vec![1_u8; 64 * MIB as usize]);
        let both = total_of(&[waiter.id(), std::process::id()]);
        drop(ballast);
        waiter.wait().unwrap();
        assert!(both.memory > 64 * MIB, "{}", both.memory);
        assert_eq!(total_of(&[waiter.id()]).memory, 0);
    }
}
