//! For gridrun's own tests, which pin the engine's exact version. It may change in any release.

pub use crate::machine::Backend;
