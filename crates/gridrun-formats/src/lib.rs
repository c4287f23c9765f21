//! Bytes to maps and queries, and fields to bytes. Internal to gridrun: nothing here is stable.

mod error;
pub mod export;
mod glyph;
pub mod grid;
mod input;
mod legend;
mod line;
pub mod maps;
mod marks;
pub mod pool;
pub mod queries;

pub use error::{Place, ReadError, ReadErrorKind, Remedy, counted, printable};
pub use glyph::Glyph;
pub use input::{Input, decode};
pub use legend::{Legend, LegendError};
pub use line::Line;
pub use marks::Marks;
