//! Vector graphics, which still pictures and the page share.

pub mod icons;
mod primitive;
pub mod svg;

pub use primitive::{CHARACTER_WIDTH, Point, Primitive, Rectangle, text_width};
