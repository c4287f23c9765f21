//! The engine's errors, with what a level knows besides.

use std::fmt;

use gridrun::Error;
use gridrun_formats::Note;

use crate::Units;

/// Why a cell is a wall, where a look at the map may not tell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WallCause {
    /// The way in which the map's file was read.
    #[error("{}", .0.message.english)]
    File(Note),
    /// Its entry in the table of costs.
    #[error("it has no cost: its entry is negative, infinite, missing or a fill value")]
    NoCost,
    /// The walls were grown.
    #[error("it lies within the radius of another wall")]
    Radius,
}

/// Why a question could not be asked. It displays in the level's units, without the cause.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Fault {
    /// What the engine found.
    pub error: Error,
    /// For a mark on a wall.
    pub cause: Option<WallCause>,
    pub(crate) units: Units,
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |cell| self.units.name(cell);
        match self.error {
            Error::NotFloor {
                mark,
                cell,
                terrain,
                nearby,
                ..
            } => {
                write!(formatter, "{mark} {} is on a {terrain}", name(cell))?;
                match nearby.map(name) {
                    Some(floor) => write!(formatter, "; the nearest floor is {floor}"),
                    None => Ok(()),
                }
            }
            Error::SourceOnEnd(cell) => {
                write!(
                    formatter,
                    "hazard source {} is also a start or a goal",
                    name(cell)
                )
            }
            Error::NoRoom {
                mark, cell, size, ..
            } => write!(
                formatter,
                "{mark} {} has no room for a runner of {size} x {size} cells, which is named by its top left one",
                name(cell)
            ),
            ref error => write!(formatter, "{error}"),
        }
    }
}
