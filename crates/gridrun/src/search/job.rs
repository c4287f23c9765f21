use std::borrow::Cow;

use crate::bits::{Layout, Plane};
use crate::cell::{Step, cells_entered};
use crate::error::Result;
use crate::timetable::Timetable;
use crate::{Cell, Directions, Map, Query};

/// A checked query on the map that is really searched: if the outside exists, that is the user's
/// map inside a frame of goals.
pub(crate) struct Framed<'a> {
    map: &'a Map,
    query: Cow<'a, Query>,
}

impl<'a> Framed<'a> {
    pub fn new(map: &'a Map, query: &'a Query) -> Result<Self> {
        if !query.outside {
            let query = Cow::Borrowed(query);
            return Ok(Self { map, query });
        }
        let map = map.framed()?;
        let mut query = query.clone();
        for marks in [&mut query.starts, &mut query.goals, &mut query.sources] {
            marks
                .iter_mut()
                .for_each(|cell| *cell = cell.offset((1, 1)));
        }
        query.goals.extend(map.layout.border());
        let query = Cow::Owned(query);
        Ok(Self { map, query })
    }

    /// The user's name for a cell of the searched map.
    #[inline]
    pub fn unframe(&self, cell: Cell) -> Cell {
        let frame = i64::from(self.query.outside);
        cell.offset((-frame, -frame))
    }

    pub fn job(&self) -> Job<'_> {
        let query = &*self.query;
        Job {
            layout: self.map.layout,
            floor: &self.map.floor,
            open: self.map.open(),
            starts: &query.starts,
            goals: &query.goals,
            sources: &query.sources,
            dash: query.dash,
            diagonal: query.directions == Directions::Eight,
            timetable: query.timetable,
        }
    }
}

/// What a search needs to know, in a form that is cheap to vary.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub layout: Layout,
    pub floor: &'a Plane,
    /// The cells that the runner may enter. A start or a goal on a shut door is not among them.
    pub open: &'a Plane,
    pub starts: &'a [Cell],
    pub goals: &'a [Cell],
    pub sources: &'a [Cell],
    pub dash: u32,
    pub diagonal: bool,
    pub timetable: Timetable,
}

impl Job<'_> {
    pub fn has_doors(self) -> bool {
        !std::ptr::eq(self.open, self.floor)
    }

    pub fn has_hazard(self) -> bool {
        !self.sources.is_empty()
    }

    pub fn with_doors_shut(self) -> Self {
        Self {
            open: self.floor,
            ..self
        }
    }

    /// Single steps in four directions.
    pub fn walks(self) -> bool {
        self.dash == 1 && !self.diagonal
    }

    #[inline(always)]
    pub fn is_door(self, cell: Cell) -> bool {
        !self.floor.has(self.layout, cell) && self.open.has(self.layout, cell)
    }

    /// False for a diagonal step that would cut a corner.
    #[inline(always)]
    pub fn clears_corners(self, from: Cell, (rows, cols): Step) -> bool {
        let is_floor = |step: Step| self.floor.has(self.layout, from.offset(step));
        rows == 0 || cols == 0 || (is_floor((rows, 0)) && is_floor((0, cols)))
    }

    pub fn doors_along(self, cells: &[Cell]) -> u32 {
        let doors = cells_entered(cells).filter(|&cell| self.is_door(cell));
        doors.count() as u32
    }
}
