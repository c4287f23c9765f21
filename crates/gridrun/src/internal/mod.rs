//! For gridrun's own crates. Nothing here is stable.

mod canvas;
mod threads;

pub use crate::machine::Backend;
pub use canvas::{Alphabet, Band, Canvas};
pub use threads::Threads;

/// The rows in a [`Band`].
pub const BAND_ROWS: usize = crate::bits::SIDE;
