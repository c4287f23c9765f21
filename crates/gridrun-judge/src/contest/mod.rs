//! A problem that gridrun knows: its tests, and the steps of judging it.

mod judging;
mod phases;
mod problem;
mod schedule;
mod sift;

pub use problem::Contest;
pub(crate) use problem::is_valid;
