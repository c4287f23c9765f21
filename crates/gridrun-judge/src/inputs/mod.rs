//! Valid contest inputs, from named families.
//!
//! A family and a seed give the same input for good. So the order and the number of random draws
//! must never change in this module: a better generator gets a new family.

mod draft;
mod families;
pub(crate) mod generators;
mod meaning;
mod primitives;
mod rng;
mod sizes;
mod symmetry;
mod text;
mod variation;

pub(crate) use draft::{Draft, Offset, REGIONS, SMALL_CELLS, Size, total_cells};
pub use families::{FAMILIES, Family, generate};
pub(crate) use meaning::{adds_prices, has_glyph, highest_cost, plain_glyph, price};
pub use rng::Rng;
pub(crate) use sizes::SizeLimits;
pub(crate) use symmetry::Symmetry;
pub use text::input_of_cells;
pub(crate) use text::input_text;
