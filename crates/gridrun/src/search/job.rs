use std::borrow::Cow;

use crate::bits::{Layout, Plane};
use crate::cell::{Step, cells_entered};
use crate::error::Result;
use crate::timetable::Timetable;
use crate::{Cell, Corners, Directions, Map, Query};

/// Whether the searched map has the outside round it, which moves every cell by one.
#[derive(Clone, Copy)]
pub(crate) struct Frame(bool);

impl Frame {
    #[inline]
    pub fn width(self) -> usize {
        self.0.into()
    }

    /// From the user's name for a cell to the searched map's.
    #[inline]
    pub fn apply(self, cell: Cell) -> Cell {
        cell.offset((self.0.into(), self.0.into()))
    }

    #[inline]
    pub fn remove(self, cell: Cell) -> Cell {
        cell.offset((-i64::from(self.0), -i64::from(self.0)))
    }
}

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
                .for_each(|cell| *cell = Frame(true).apply(*cell));
        }
        query.deadlines = query
            .deadlines
            .map(|deadlines| deadlines.framed())
            .transpose()?;
        query.goals.extend(map.layout.border());
        let query = Cow::Owned(query);
        Ok(Self { map, query })
    }

    pub fn map(&self) -> &Map {
        self.map
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn frame(&self) -> Frame {
        Frame(self.query.outside)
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
            cuts_corners: query.directions == Directions::Eight && query.corners == Corners::Cut,
            timetable: query.timetable,
            start_time: query.start_time,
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
    /// Never set without `diagonal`.
    pub cuts_corners: bool,
    pub timetable: Timetable,
    pub start_time: u32,
}

impl Job<'_> {
    pub fn has_doors(self) -> bool {
        !std::ptr::eq(self.open, self.floor)
    }

    pub fn has_hazard(self) -> bool {
        !self.sources.is_empty()
    }

    /// Whether the hazard takes one step a tick from the moment that the runner sets out.
    pub fn hazard_is_in_step(self) -> bool {
        self.timetable.cells == self.timetable.ticks && self.timetable.delay == self.start_time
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

    /// False for a diagonal step that would cut a corner, where that is not allowed.
    #[inline(always)]
    pub fn clears_corners(self, from: Cell, (rows, cols): Step) -> bool {
        let is_floor = |step: Step| self.floor.has(self.layout, from.offset(step));
        rows == 0 || cols == 0 || self.cuts_corners || (is_floor((rows, 0)) && is_floor((0, cols)))
    }

    pub fn doors_along(self, cells: &[Cell]) -> u32 {
        let doors = cells_entered(cells).filter(|&cell| self.is_door(cell));
        doors.count() as u32
    }
}
