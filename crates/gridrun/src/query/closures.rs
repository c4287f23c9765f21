//! Cells that close for a while.

use std::hash::{Hash, Hasher};

use crate::Cell;
use crate::error::{Error, Quantity, Result};
use crate::real::Real;

/// A cell that is closed for a while: by a guard, a gate, a tide or another unit's booking. See
/// [`Query::closures`](crate::Query::closures).
#[derive(Clone, Copy, Debug)]
pub struct Closure {
    /// The cell.
    pub cell: Cell,
    /// When it closes. To arrive at this very time is too late.
    pub from: f64,
    /// When it is open again, which may be infinity.
    pub until: f64,
}

impl Closure {
    /// The cell is closed from the first time up to, but not at, the second.
    ///
    /// # Errors
    /// If a time is NaN, or finite and above 10¹⁵⁰; or if the second is before the first.
    pub fn new(cell: impl Into<Cell>, from: f64, until: f64) -> Result<Self> {
        let cell = cell.into();
        let closure = Self { cell, from, until };
        match closure.is_in_range() {
            true => Ok(closure),
            false => Err(Error::OutOfRange(Quantity::Closure)),
        }
    }

    pub(crate) fn is_in_range(&self) -> bool {
        let fits = |time: f64| Quantity::check_entry(time).is_ok();
        self.from <= self.until && fits(self.from) && fits(self.until)
    }

    fn bits(&self) -> (Cell, Real, Real) {
        (self.cell, Real(self.from), Real(self.until))
    }
}

impl PartialEq for Closure {
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Closure {}

impl Hash for Closure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}
