//! Rayon's threads, without its panic where the system refuses them.

use std::error::Error;
use std::sync::OnceLock;

use gridrun::unstable::cores;
use rayon::ThreadPoolBuilder;

/// Whether rayon's current pool can take work. Outside any pool this starts the global one, so ask
/// only when the work is large enough to repay that.
pub fn is_available() -> bool {
    static HAS_GLOBAL_POOL: OnceLock<bool> = OnceLock::new();
    let is_in_a_pool = rayon::current_thread_index().is_some();
    is_in_a_pool || *HAS_GLOBAL_POOL.get_or_init(start_global_pool)
}

/// For a pool whose threads do not all begin on the caller's core. The first stays, as the caller will wait.
pub fn builder() -> ThreadPoolBuilder {
    let home = cores::current();
    ThreadPoolBuilder::new().start_handler(move |index| {
        if let (Some(core), 1..) = (home, index) {
            cores::leave(core);
        }
    })
}

fn start_global_pool() -> bool {
    match builder().build_global() {
        Ok(()) => true,
        // A refused thread has the system's error as its source. Without one, the pool was
        // already running.
        Err(error) => error.source().is_none(),
    }
}
