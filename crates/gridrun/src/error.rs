use std::fmt;

use crate::{Cell, Map, RescueQuery, Terrain};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// What a marked cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mark {
    /// Where a runner or a person begins.
    Start,
    /// Where a route may end.
    Goal,
    /// Where the hazard begins.
    Source,
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Source => "hazard source",
        })
    }
}

/// Why a map could not be made, or a query not asked. "No route" is an answer and not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0, or there are more than [`Map::MAX_CELLS`] cells.
    #[error(
        "a map has 1 to {} cells, and {rows} x {cols} is past that limit",
        Map::MAX_CELLS
    )]
    #[non_exhaustive]
    MapSize {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// A slice of cells has the wrong length.
    #[error("the map has {expected} cells, but the slice has {actual}")]
    #[non_exhaustive]
    SliceLength {
        /// Rows times columns.
        expected: usize,
        /// The slice's length.
        actual: usize,
    },
    /// A cell lies off the map.
    #[error(
        "{} {cell} is off the map of {rows} rows and {cols} columns{}",
        .mark.map_or("cell".to_owned(), |mark| mark.to_string()),
        swap_hint(*.swapped)
    )]
    #[non_exhaustive]
    OffMap {
        /// What the cell was meant to be, if it came from a query.
        mark: Option<Mark>,
        /// The cell.
        cell: Cell,
        /// The map's rows.
        rows: usize,
        /// The map's columns.
        cols: usize,
        /// The cell with row and column exchanged, if that one would fit.
        swapped: Option<Cell>,
    },
    /// A mark lies on a wall, or a hazard source on a door.
    #[error(
        "{mark} {cell} is on a {terrain}{}",
        .nearby.map_or(String::new(), |cell| format!("; the nearest floor is {cell}"))
    )]
    #[non_exhaustive]
    NotFloor {
        /// What the cell was meant to be.
        mark: Mark,
        /// The cell.
        cell: Cell,
        /// What is there.
        terrain: Terrain,
        /// The nearest floor cell, if there is one within 1,024 steps.
        nearby: Option<Cell>,
        /// Always `None`: a cell that is on the map gives no reason to suspect a swap.
        swapped: Option<Cell>,
    },
    /// A hazard source is also a start or a goal.
    #[error("hazard source {0} is also a start or a goal")]
    SourceOnEnd(Cell),
    /// The query lacks a mark that its question needs.
    #[error("there is no {0}")]
    Missing(Mark),
    /// The dash is 0.
    #[error("a dash covers at least 1 cell")]
    ZeroDash,
    /// A term of the hazard's speed is 0.
    #[error("the hazard's speed must be above 0")]
    ZeroSpeed,
    /// A rescue has more than [`RescueQuery::MAX_PEOPLE`] people.
    #[error("a rescue takes at most {} people, and this one has {}", RescueQuery::MAX_PEOPLE, .0)]
    TooManyPeople(usize),
    /// The query's tables would pass [`Searcher::memory_limit`](crate::Searcher::memory_limit).
    #[error(
        "the query's tables need {} MiB or more, past the memory limit of {} MiB",
        .needed.div_ceil(1 << 20),
        .limit >> 20
    )]
    #[non_exhaustive]
    MemoryLimit {
        /// A lower bound, in bytes.
        needed: u64,
        /// In bytes.
        limit: u64,
    },
    /// The system refused an allocation.
    #[error("out of memory: the system's limit leaves no room for {} MiB more", .bytes.div_ceil(1 << 20))]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the allocation.
        bytes: u64,
    },
}

fn swap_hint(swapped: Option<Cell>) -> String {
    swapped.map_or(String::new(), |cell| {
        format!(" (a cell is row,col and not x,y: did you mean {cell}?)")
    })
}

/// The most bytes that a query's tables may take.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MemoryLimit(pub u64);

impl MemoryLimit {
    pub fn admit(self, count: usize, bytes_each: usize) -> Result<()> {
        let needed = (count as u64).saturating_mul(bytes_each as u64);
        if needed > self.0 {
            Err(Error::MemoryLimit {
                needed,
                limit: self.0,
            })
        } else {
            Ok(())
        }
    }
}
