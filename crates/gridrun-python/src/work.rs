//! Work without the GIL, and on several cores.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::Result;

/// Shorter inputs are read before a second thread has started.
const BYTES_FOR_THREADS: u64 = 1 << 20;

/// Runs `work` while other Python threads go on.
pub fn detached<T: Send>(python: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    python.detach(|| guarded(work))
}

/// Turns a panic into a `RuntimeError`. PyO3's own exception for one gets past `except Exception`.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied());
        let message = format!("this is a fault in gridrun: {}", cause.unwrap_or("a panic"));
        Err(PyRuntimeError::new_err(message).into())
    })
}

/// Threads for one call; with 0, one for each core. Rayon's global pool would not survive a fork,
/// and a child of `multiprocessing` would wait for it for ever.
pub fn pool(threads: usize) -> Result<ThreadPool> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| PyMemoryError::new_err(format!("cannot start a thread: {error}")).into())
}

/// As [`detached`], for work that reads an input of so many bytes, and may use rayon for that.
pub fn reading<T: Send>(
    python: Python<'_>,
    bytes: u64,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    let threads = if bytes < BYTES_FOR_THREADS { 1 } else { 0 };
    detached(python, || pool(threads)?.install(work))
}

/// No input is known to cause a panic, so the test of [`guarded`] needs this one.
#[pyfunction]
pub fn panic_for_test(python: Python<'_>) -> Result<()> {
    detached(python, || panic!("a test asked for it"))
}
