//! Rules of any kind, as states and steps; and the one search that is exact for them all.

mod merits;
pub(crate) mod radix_heap;
pub(crate) mod search;
pub(crate) mod time;
mod traits;

pub use time::Time;
pub use traits::{Path, Space, Steps};
