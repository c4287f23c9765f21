use std::io::{self, Write};

use gridrun::{Cell, CostField, Field};
use gridrun_formats::export;

/// A field of either kind.
#[derive(Clone, Debug)]
pub enum Values {
    /// Moves, ticks or doors.
    Counts(Field),
    /// Costs or times.
    Costs(CostField),
}

impl Values {
    /// The cell's value, if it has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<f64> {
        match self {
            Self::Counts(field) => field.get(cell).map(|count| count as f64),
            Self::Costs(field) => field.get(cell),
        }
    }

    /// As a NumPy array.
    pub fn write_npy(&self, output: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Counts(field) => export::field_npy(field, output),
            Self::Costs(field) => export::cost_field_npy(field, output),
        }
    }

    /// As a table with no header.
    pub fn write_csv(&self, output: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Counts(field) => export::field_csv(field, output),
            Self::Costs(field) => export::cost_field_csv(field, output),
        }
    }
}
