use std::borrow::Cow;

use crate::bits::{Layout, Plane};
use crate::cell::{COMPASS, STRAIGHT, Step};
use crate::error::Result;
use crate::query::Clock;
use crate::{Cell, Directions, Map, Query};

/// A checked query on the map that is really searched: a framed one, if the outside exists.
pub(crate) struct Scene<'a> {
    map: &'a Map,
    query: Cow<'a, Query>,
}

impl<'a> Scene<'a> {
    pub fn new(map: &'a Map, query: &'a Query) -> Result<Self> {
        if !query.outside {
            return Ok(Self {
                map,
                query: Cow::Borrowed(query),
            });
        }
        let (map, mut query) = (map.framed()?, query.clone());
        for cell in query
            .starts
            .iter_mut()
            .chain(&mut query.goals)
            .chain(&mut query.sources)
        {
            *cell = cell.offset((1, 1));
        }
        query.goals.extend(map.layout.border());
        Ok(Self {
            map,
            query: Cow::Owned(query),
        })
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
            clock: query.clock,
        }
    }
}

/// What a search needs to know, in a form that is cheap to vary.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub layout: Layout,
    pub floor: &'a Plane,
    /// The cells that the runner may enter.
    pub open: &'a Plane,
    pub starts: &'a [Cell],
    pub goals: &'a [Cell],
    pub sources: &'a [Cell],
    pub dash: u32,
    pub diagonal: bool,
    pub clock: Clock,
}

impl Job<'_> {
    pub fn has_doors(self) -> bool {
        !std::ptr::eq(self.open, self.floor)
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

    pub fn steps(self) -> &'static [Step] {
        if self.diagonal { &COMPASS } else { &STRAIGHT }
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
        let entered = cells.windows(2).flat_map(|ends| ends[0].line_to(ends[1]));
        entered.filter(|&cell| self.is_door(cell)).count() as u32
    }
}
