//! The searches for one runner. [`plan`] picks among them; `docs/architecture.md` has the proofs.

mod aim;
mod dash;
mod detour;
mod gauge;
pub(crate) mod hazard;
pub(crate) mod labels;
mod leap;
pub(crate) mod plan;
pub(crate) mod race;
pub(crate) mod rooms;
mod scene;
mod unwind;
pub(crate) mod wave;

pub(crate) use scene::{Job, Scene};

use crate::Cell;

/// A best route. `cells` may be empty where only the number was asked for.
pub(crate) struct Found {
    pub moves: u64,
    pub cells: Vec<Cell>,
}

/// How a search on whole blocks ended.
enum Ending {
    Answer(Option<Found>),
    /// The front is too thin for blocks to pay, so the search gave way to [`leap`].
    TooThin,
}
