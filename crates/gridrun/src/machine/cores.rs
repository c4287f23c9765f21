//! Linux often starts a thread on its parent's core, and moves it only milliseconds later, by
//! when our work is over. So a new thread moves itself.

/// The core on which the calling thread runs.
#[cfg(target_os = "linux")]
pub fn current() -> Option<usize> {
    // SAFETY: it takes no argument and has no precondition.
    usize::try_from(unsafe { libc::sched_getcpu() }).ok()
}

/// Moves the calling thread off `core` if it is there, and leaves it free to run where it could.
#[cfg(target_os = "linux")]
pub fn leave(core: usize) {
    let size = size_of::<libc::cpu_set_t>();
    if current() != Some(core) || core >= 8 * size {
        return;
    }
    // SAFETY: a set is plain bits, for which zeros are valid; each call gets its true size; and
    // `core` is within it. A set with no core left is refused, which is harmless.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        if libc::sched_getaffinity(0, size, &mut allowed) == 0 {
            let mut others = allowed;
            libc::CPU_CLR(core, &mut others);
            libc::sched_setaffinity(0, size, &others);
            libc::sched_setaffinity(0, size, &allowed);
        }
    }
}

/// Other systems do not tell.
#[cfg(not(target_os = "linux"))]
pub fn current() -> Option<usize> {
    None
}

/// Other systems are left to place their threads.
#[cfg(not(target_os = "linux"))]
pub fn leave(_: usize) {}
