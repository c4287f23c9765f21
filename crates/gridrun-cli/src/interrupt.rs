//! Ctrl-C and its kin, for work that has something to clean up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [
    signal::SIGINT,
    signal::SIGTERM,
    signal::SIGHUP,
    signal::SIGQUIT,
];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

/// The signal that came, or 0; and whether one ends the program at once.
static STATE: LazyLock<(Arc<AtomicUsize>, Arc<AtomicBool>)> = LazyLock::new(|| {
    let (came, is_fatal) = (Arc::default(), Arc::default());
    for signal in SIGNALS {
        // Without a handler the signal keeps its usual effect, which is the best that is left.
        let _ = flag::register_usize(signal, Arc::clone(&came), signal as usize);
        let _ = flag::register_conditional_default(signal, Arc::clone(&is_fatal));
    }
    (came, is_fatal)
});

/// Runs `work`, which has to ask its argument often whether to stop. If a signal came, the program
/// ends by that signal once `work` has cleaned up.
pub fn deferred<T>(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T) -> T {
    let (came, is_fatal) = &*STATE;
    is_fatal.store(false, Ordering::SeqCst);
    let result = work(&|| came.load(Ordering::SeqCst) != 0);
    is_fatal.store(true, Ordering::SeqCst);
    if let signal @ 1.. = came.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}
