//! Valid contest inputs, from named families.
//!
//! A family and a seed give the same input for good. So the order and the number of random draws
//! must never change in this module: a better generator gets a new family.

mod draft;
mod families;
pub(crate) mod generators;
mod primitives;
mod rng;
mod sizes;
mod symmetry;
mod text;

pub(crate) use draft::{Draft, Offset, has_glyph, plain_glyph, total_cells};
pub use families::{FAMILIES, Family, SizeError, generate};
pub use rng::Rng;
pub(crate) use sizes::{Size, SizeLimits};
pub(crate) use symmetry::Symmetry;
pub(crate) use text::input_text;
