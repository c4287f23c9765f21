//! Valid contest inputs, from named families.

mod dice;
mod draft;
mod families;
pub(crate) mod plan;
mod terrain;

pub use dice::Dice;
pub(crate) use draft::{Draft, plain_glyph, text};
pub(crate) use families::{Bounds, scattered};
pub use families::{FAMILIES, Family, generate};
