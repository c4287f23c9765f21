//! Any other problem, which the user's own programs define.

mod check;
mod judging;
mod problem;
mod spacing;
mod variety;

pub use problem::{CustomProblem, FixedInput};
pub use spacing::Spacing;
