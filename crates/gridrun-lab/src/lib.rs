//! What gridrun is measured against: plain solvers, seeded cases and terrains. Internal.

pub mod agree;
mod case;
pub mod exhaustive;
pub mod plain;
pub mod public_data;
pub mod random;
pub mod terrain;

pub use case::Case;
pub use gridrun_judge::Rng as Dice;

/// The README's code is tested here, as the published crates cannot reach the file.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
