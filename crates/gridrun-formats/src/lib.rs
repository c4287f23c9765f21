//! Bytes to maps and questions, and answers to text. Internal to gridrun: nothing here is stable.

pub mod contest;
mod error;
pub mod export;
mod grid;
mod input;
mod legend;
mod line;
pub mod maps;
mod marks;
pub mod queries;
mod question;

pub use error::{Fault, Place, ReadError, counted, printable};
pub use input::{Input, decode};
pub use legend::{Glyph, Legend};
pub use marks::Marks;
pub use question::{Question, Solution};
