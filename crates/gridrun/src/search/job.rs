use std::borrow::Cow;

use crate::bits::{Block, CellSet, Layout, Plane};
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
            listed_goals: &query.goals,
            outside: query.outside,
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
    pub listed_goals: &'a [Cell],
    /// Whether the map's outermost cells are goals too. On a thin map they are too many to list.
    pub outside: bool,
    pub sources: &'a [Cell],
    pub dash: u32,
    pub diagonal: bool,
    /// Never set without `diagonal`.
    pub cuts_corners: bool,
    pub timetable: Timetable,
    pub start_time: u32,
}

impl<'a> Job<'a> {
    /// The listed goals, and then those of the outside.
    pub fn goals(self) -> impl Iterator<Item = Cell> + Clone {
        let border = self.outside.then(|| self.layout.border());
        let listed = self.listed_goals.iter().copied();
        listed.chain(border.into_iter().flatten())
    }

    /// The goal, if there is exactly one.
    #[inline]
    pub fn only_goal(self) -> Option<Cell> {
        match (self.listed_goals, self.outside) {
            (&[goal], false) => Some(goal),
            _ => None,
        }
    }

    pub fn add_goals_to(self, set: &mut CellSet) {
        set.add_cells(self.layout, self.listed_goals);
        if self.outside {
            set.add_border(self.layout);
        }
    }

    /// The top left and the bottom right cell of the rectangle that holds all goals.
    pub fn corners_round_goals(self) -> (Cell, Cell) {
        let last = Cell::from((self.layout.rows - 1, self.layout.cols - 1));
        match self.outside {
            true => (Cell::default(), last),
            false => Cell::corners_round(self.listed_goals),
        }
    }

    pub fn has_doors(self) -> bool {
        !std::ptr::eq(self.open, self.floor)
    }

    /// It reads the map only until it knows.
    pub fn has_more_doors_than(self, count: u32) -> bool {
        let blocks = self.open.blocks.iter().zip(self.floor.blocks.iter());
        let mut doors = blocks.map(|(open, floor)| Block::plain(open) - Block::plain(floor));
        let mut left = Some(count);
        self.has_doors()
            && doors.any(|doors| {
                left = left.and_then(|left| left.checked_sub(doors.count()));
                left.is_none()
            })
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

    /// Whether a route is as good backwards. A hazard spoils that, and so does an end on a door, which
    /// counts at a goal and not at a start.
    pub fn is_symmetric(self) -> bool {
        let mut ends = self.starts.iter().chain(self.listed_goals);
        !self.has_hazard() && ends.all(|&end| self.floor.has(self.layout, end))
    }

    /// From the goals, which are these, to the starts.
    pub fn reversed(self, goals: &'a [Cell]) -> Self {
        Self {
            starts: goals,
            listed_goals: self.starts,
            outside: false,
            ..self
        }
    }

    /// Single steps in four directions.
    pub fn walks(self) -> bool {
        self.dash == 1 && !self.diagonal
    }

    /// A wave makes every kind of move but a diagonal dash.
    pub fn moves_as_a_wave(self) -> bool {
        self.dash == 1 || !self.diagonal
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
