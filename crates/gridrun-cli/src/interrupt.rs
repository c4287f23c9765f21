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

/// A handler cannot be taken back, so they are installed once, and then switched by a flag.
static HANDLERS: LazyLock<Handlers> = LazyLock::new(Handlers::install);

#[derive(Default)]
struct Handlers {
    /// The number of the signal that came, or 0.
    received: Arc<AtomicUsize>,
    /// Whether a signal ends the program at once, as it would with no handler.
    is_fatal: Arc<AtomicBool>,
}

impl Handlers {
    fn install() -> Self {
        let handlers = Self::default();
        for signal in SIGNALS {
            // Without a handler the signal keeps its usual effect, which is the best that is left.
            let _ = flag::register_usize(signal, Arc::clone(&handlers.received), signal as usize);
            let _ = flag::register_conditional_default(signal, Arc::clone(&handlers.is_fatal));
        }
        handlers
    }

    fn received(&self) -> Option<i32> {
        match self.received.load(Ordering::SeqCst) {
            0 => None,
            signal => Some(signal as i32),
        }
    }
}

/// Runs `work`, which has to ask its argument often whether to stop. If a signal came, the program
/// ends by that signal once `work` has cleaned up.
pub fn deferred<T>(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T) -> T {
    HANDLERS.is_fatal.store(false, Ordering::SeqCst);
    let result = work(&|| HANDLERS.received().is_some());
    HANDLERS.is_fatal.store(true, Ordering::SeqCst);
    if let Some(signal) = HANDLERS.received() {
        let _ = low_level::emulate_default_handler(signal);
    }
    result
}
