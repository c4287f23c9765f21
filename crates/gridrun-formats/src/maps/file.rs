use std::path::PathBuf;

use gridrun::{Cell, Map, Terrain};

use super::causes::{Cause, Causes};
use crate::error::{Note, ReadError, Remedy, Result};
use crate::tables::{self, Axes};
use crate::{Frame, Input, KeyNames, Marks};

/// What a map file holds.
#[derive(Clone, Debug)]
pub struct MapFile {
    /// It has the costs, keys and locks that the legend gave.
    pub map: Map,
    /// Its starts, goals and sources.
    pub marks: Marks,
    /// What a text map calls its keys and locks.
    pub key_names: KeyNames,
    /// Signs that the map is not what its author meant.
    pub warnings: Vec<Note>,
    /// Where a ROS map says that its image is.
    pub image_path: Option<PathBuf>,
    /// The labels of the tables that it was read from.
    pub axes: Axes,
    /// For a ROS map. A fault in it matters only to someone who works in metres.
    pub(super) frame: Option<Result<Frame>>,
    pub(super) causes: Causes,
}

impl MapFile {
    /// Floor of the size of a table of costs, with those costs.
    pub fn of_costs(table: &mut Input<'_>, options: &tables::Options<'_>) -> Result<Self> {
        let (map, axes) = tables::map_of_costs(table, options)?;
        Ok(Self { axes, ..map.into() })
    }

    /// A ROS map that was read earlier.
    pub fn in_frame(map: Map, frame: Frame) -> Self {
        Self {
            frame: Some(Ok(frame)),
            ..Self::from(map)
        }
    }

    /// As `clone`, but that running out of memory for the map is an error.
    pub fn try_clone(&self) -> Result<Self, gridrun::Error> {
        Ok(Self {
            map: self.map.try_clone()?,
            marks: self.marks.clone(),
            key_names: self.key_names.clone(),
            warnings: self.warnings.clone(),
            image_path: self.image_path.clone(),
            axes: self.axes.clone(),
            frame: self.frame.clone(),
            causes: self.causes.clone(),
        })
    }

    /// Whether it is a ROS map.
    pub fn is_ros(&self) -> bool {
        self.frame.is_some()
    }

    /// Where the cells lie in metres. It fails unless this is a ROS map that says so.
    pub fn frame(&self) -> Result<Frame> {
        self.frame.clone().unwrap_or_else(|| {
            Err(ReadError::new("is not a ROS map, so it has no metres").remedy(Remedy::UseCells))
        })
    }

    /// Whether the cell is a wall because it lies in unknown space.
    pub fn is_unknown(&self, cell: Cell) -> bool {
        matches!(self.cause(cell), Some(Cause::UnknownSpace))
    }

    /// Why the cell is a wall, if that may surprise: for its colour or transparency, in an image of
    /// only 0 and 1, or in unknown space. The message calls the cell "it".
    pub fn explain_wall(&self, cell: Cell) -> Option<Note> {
        self.cause(cell).map(Cause::note)
    }

    fn cause(&self, cell: Cell) -> Option<Cause> {
        match self.map.get(cell)? {
            Terrain::Wall => self.causes.of(cell),
            _ => None,
        }
    }

    pub(super) fn plain((map, marks): (Map, Marks)) -> Self {
        Self {
            map,
            marks,
            key_names: KeyNames::default(),
            warnings: Vec::new(),
            image_path: None,
            axes: Axes::default(),
            frame: None,
            causes: Causes::default(),
        }
    }
}

/// A map with no marks, such as one that a table of costs makes.
impl From<Map> for MapFile {
    fn from(map: Map) -> Self {
        Self::plain((map, Marks::default()))
    }
}
