//! An outcome as JSON, or in words.

mod excerpt;
mod json;
mod notes;
mod text;

pub use json::json;
pub use text::{Exhibit, Extras, text};

use crate::Phrase;

/// How a front end's user changes a setting. Each is a clause with no full stop.
#[derive(Clone, Copy)]
pub struct Hints {
    /// That another seed tries other cases.
    pub other_seed: Phrase,
    /// How to get a larger budget.
    pub more_budget: Phrase,
}
