//! Bytes to maps and queries, and fields to bytes. Internal to gridrun: nothing here is stable.

mod error;
pub mod export;
pub mod grid;
mod input;
mod legend;
mod line;
pub mod maps;
mod marks;
pub mod queries;

pub use error::{Fault, Place, ReadError, counted, printable};
pub use input::{Input, decode};
pub use legend::{Glyph, Legend};
pub use line::Line;
pub use marks::Marks;
