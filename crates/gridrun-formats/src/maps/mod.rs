//! Map files.

mod causes;
mod cells;
mod image;
mod kind;
mod movingai;
mod ros;
mod table;
mod text;

use std::path::{Path, PathBuf};

use gridrun::{Cell, Map, Terrain};

use crate::error::{Note, ReadError, Remedy, Result};
use crate::tables::{self, Axes};
use crate::{Frame, Input, KeyNames, Labels, Legend, Marks, Walls};
use causes::{Cause, Causes};
use kind::MapKind;

/// How the savers of ROS maps write unknown space.
const UNKNOWN_GREY: u8 = 205;

/// How to read a map file. An option that does not apply to the file's kind is an error.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The input's path, if it has one. A ROS map's image lies beside it.
    pub path: Option<&'a Path>,
    /// A ROS map's image, where there are no files to look among.
    pub image: Option<&'a [u8]>,
    /// The kinds of a text map's characters, of a table's values or of an image's colours.
    pub legend: Option<&'a Legend>,
    /// The values of a table, or the greys of an image, that are walls. The legend goes first.
    pub walls: Option<&'a Walls>,
    /// Which numbers of a CSV file are labels.
    pub labels: Option<Labels>,
    /// What a ROS map's unknown space is; a wall, if this does not say.
    pub unknown: Option<Unknown>,
}

/// What unknown space counts as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Unknown {
    #[default]
    Wall,
    Floor,
}

impl Unknown {
    /// Each one, by the name that all front ends give it.
    pub const NAMED: [(&'static str, Self); 2] = [("wall", Self::Wall), ("floor", Self::Floor)];
}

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
    frame: Option<Result<Frame>>,
    causes: Causes,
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

    fn plain((map, marks): (Map, Marks)) -> Self {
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

/// Reads a map file of any kind.
pub fn read(input: &mut Input<'_>, options: &Options<'_>) -> Result<MapFile> {
    let kind = kind::of(input, options)?;
    check_options(kind, options)?;
    match kind {
        MapKind::Image => image::read(input, options),
        MapKind::Ros => ros::read(input, options),
        MapKind::MovingAi => movingai::read(input).map(MapFile::from),
        MapKind::Text => text::read(input, options),
        MapKind::Table => table::read(input, options),
        MapKind::TextOrTable => {
            let as_text = text::read(&mut Input::from_bytes(input.rest()?)?, options);
            as_text.or_else(|_| table::read(input, options))
        }
    }
}

fn check_options(kind: MapKind, options: &Options<'_>) -> Result<()> {
    let has_fixed_cells = matches!(kind, MapKind::Ros | MapKind::MovingAi);
    let (message, remedy) = if options.legend.is_some() && has_fixed_cells {
        (
            crate::text!(
                "is not a text map, a table or an image, so a legend does not apply to it",
                "텍스트 지도, 표, 이미지가 아니어서 범례를 쓸 수 없습니다"
            ),
            Remedy::DropLegend,
        )
    } else if options.walls.is_some() && (has_fixed_cells || kind == MapKind::Text) {
        (
            crate::text!(
                "is not a table of numbers or an image, so it says itself what its walls are",
                "숫자 표나 이미지가 아니어서 벽인 값을 따로 정할 수 없습니다"
            ),
            Remedy::DropWalls,
        )
    } else if options.unknown.is_some() && kind != MapKind::Ros {
        (
            "is not a ROS map, so it has no unknown space".into(),
            Remedy::DropUnknown,
        )
    } else {
        return Ok(());
    };
    Err(ReadError::new(message).remedy(remedy))
}
