//! Details that an answer can do without, where memory is short.

use gridrun::Error;

/// `None` for a detail that does not fit in memory. Its error then goes to `shortage`.
pub fn if_it_fits<T>(
    detail: Result<T, Error>,
    shortage: &mut Option<Error>,
) -> Result<Option<T>, Error> {
    match detail {
        Err(error @ (Error::MemoryLimit { .. } | Error::OutOfMemory { .. })) => {
            *shortage = Some(error);
            Ok(None)
        }
        other => other.map(Some),
    }
}
