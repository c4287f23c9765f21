use crate::error::{Error, Mark, Result};
use crate::timetable::Timetable;
use crate::{Cell, Map, placement};

/// The directions in which a runner's lines may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Directions {
    /// Up, down, left and right.
    #[default]
    Four,
    /// Diagonals too. A diagonal step needs floor on both cells that it passes between.
    Eight,
}

/// What makes one route better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Minimize {
    /// The fewest moves.
    #[default]
    Moves,
    /// The fewest doors, and among such routes the fewest moves.
    Doors,
}

/// One runner's question: the marks, and the rules of moving. All rules combine freely.
///
/// ```
/// use gridrun::{Directions, Query};
///
/// let through_the_fire = Query::new()
///     .start((0, 0))
///     .goal((40, 70))
///     .dash(3)
///     .directions(Directions::Eight)
///     .max_doors(2)
///     .source((20, 20))
///     .hazard_speed(1, 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[must_use]
pub struct Query {
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) sources: Vec<Cell>,
    pub(crate) outside: bool,
    pub(crate) dash: u32,
    pub(crate) directions: Directions,
    pub(crate) timetable: Timetable,
    pub(crate) max_doors: Option<u32>,
    pub(crate) minimize: Minimize,
}

impl Default for Query {
    fn default() -> Self {
        Self::new()
    }
}

impl Query {
    /// No marks yet; moves of one cell in four directions, through any number of doors.
    pub fn new() -> Self {
        Self {
            starts: Vec::new(),
            goals: Vec::new(),
            sources: Vec::new(),
            outside: false,
            dash: 1,
            directions: Directions::Four,
            timetable: Timetable::IN_STEP,
            max_doors: None,
            minimize: Minimize::Moves,
        }
    }

    /// Adds a start. The route leaves from whichever is best. A start may stand in a door, which
    /// is not counted.
    pub fn start(self, cell: impl Into<Cell>) -> Self {
        self.starts([cell])
    }

    /// Adds several starts.
    pub fn starts(mut self, cells: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.starts.extend(cells.into_iter().map(Into::into));
        self
    }

    /// Adds a goal. The route ends at the first goal that it touches. Goals never flood.
    /// A goal may be a door, which is counted.
    pub fn goal(self, cell: impl Into<Cell>) -> Self {
        self.goals([cell])
    }

    /// Adds several goals.
    pub fn goals(mut self, cells: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.goals.extend(cells.into_iter().map(Into::into));
        self
    }

    /// Puts a ring of floor round the map, and adds each of its cells as a goal.
    pub fn to_outside(mut self) -> Self {
        self.outside = true;
        self
    }

    /// Adds a source of the hazard, flooded at tick 0. The hazard spreads over floor in four
    /// directions, and the move that ends at tick `t` may enter only cells that flood after `t`.
    pub fn source(self, cell: impl Into<Cell>) -> Self {
        self.sources([cell])
    }

    /// Adds several sources.
    pub fn sources(mut self, cells: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.sources.extend(cells.into_iter().map(Into::into));
        self
    }

    /// The hazard advances `cells` cells every `ticks` ticks: a cell `d` steps from a source floods
    /// at tick `delay + ceil(d * ticks / cells)`. Both must be above 0. The default is 1 and 1.
    pub fn hazard_speed(mut self, cells: u32, ticks: u32) -> Self {
        self.timetable.cells = cells;
        self.timetable.ticks = ticks;
        self
    }

    /// The hazard waits this many ticks before it leaves its sources. The default is 0.
    pub fn hazard_delay(mut self, ticks: u32) -> Self {
        self.timetable.delay = ticks;
        self
    }

    /// A move covers 1 to `cells` cells in a straight line. It must be above 0. The default is 1.
    pub fn dash(mut self, cells: u32) -> Self {
        self.dash = cells;
        self
    }

    /// Four directions, the default, or eight.
    pub fn directions(mut self, directions: Directions) -> Self {
        self.directions = directions;
        self
    }

    /// The route may enter at most this many doors. The default is no limit.
    pub fn max_doors(mut self, doors: u32) -> Self {
        self.max_doors = Some(doors);
        self
    }

    /// The fewest moves, the default, or the fewest doors.
    pub fn minimize(mut self, what: Minimize) -> Self {
        self.minimize = what;
        self
    }

    /// The same rules with no start, goal, source or outside: for asking again from elsewhere.
    pub fn without_marks(&self) -> Self {
        Self {
            starts: Vec::new(),
            goals: Vec::new(),
            sources: Vec::new(),
            outside: false,
            ..*self
        }
    }

    /// The starts, in the order in which they were added.
    pub fn get_starts(&self) -> &[Cell] {
        &self.starts
    }

    /// The goals, in the order in which they were added. The outside's cells are not among them.
    pub fn get_goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The hazard's sources, in the order in which they were added.
    pub fn get_sources(&self) -> &[Cell] {
        &self.sources
    }

    /// Whether the outside is a destination.
    pub fn get_outside(&self) -> bool {
        self.outside
    }

    /// The cells that the hazard advances, and the ticks that they take.
    pub fn get_hazard_speed(&self) -> (u32, u32) {
        (self.timetable.cells, self.timetable.ticks)
    }

    /// The ticks that the hazard waits.
    pub fn get_hazard_delay(&self) -> u32 {
        self.timetable.delay
    }

    /// The most cells in a move.
    pub fn get_dash(&self) -> u32 {
        self.dash
    }

    /// The directions of a move.
    pub fn get_directions(&self) -> Directions {
        self.directions
    }

    /// The door budget, if there is one.
    pub fn get_max_doors(&self) -> Option<u32> {
        self.max_doors
    }

    /// What makes one route better than another.
    pub fn get_minimize(&self) -> Minimize {
        self.minimize
    }

    pub(crate) fn check(&self, map: &Map, needs: &[Mark]) -> Result<()> {
        if self.dash == 0 {
            return Err(Error::ZeroDash);
        }
        if self.timetable.cells == 0 || self.timetable.ticks == 0 {
            return Err(Error::ZeroSpeed);
        }
        let kinds = [
            (Mark::Start, &self.starts),
            (Mark::Goal, &self.goals),
            (Mark::Source, &self.sources),
        ];
        for (mark, cells) in kinds {
            let is_given = !cells.is_empty() || (mark == Mark::Goal && self.outside);
            if needs.contains(&mark) && !is_given {
                return Err(Error::Missing(mark));
            }
            placement::check(map, mark, cells)?;
        }
        if self.sources.is_empty() {
            return Ok(());
        }
        let mut ends = [self.starts.as_slice(), &self.goals].concat();
        ends.sort_unstable();
        match self
            .sources
            .iter()
            .find(|source| ends.binary_search(source).is_ok())
        {
            Some(&source) => Err(Error::SourceOnEnd(source)),
            None => Ok(()),
        }
    }
}
