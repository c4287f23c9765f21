use gridrun::{Cell, Key};

use crate::colours::Rgb;

/// A kind of thing that pictures show. Graphics have an icon for each, and text has a character.
/// Of two signs on one cell, the later here lies on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Wall,
    /// A wall that a radius has grown, and that the hazard passes under.
    GrownWall,
    Door,
    /// A door that one person passes.
    Opened,
    /// A door that several people pass.
    Shared,
    Source,
    /// Flooded, or past its deadline.
    Closed,
    ClosedDoor,
    ClosedGoal,
    /// Still open, but with no time to spare.
    Trapped,
    /// Ground with this shade of cost.
    Cost(u8),
    /// A value of a field, which has this colour.
    Value(Rgb),
    /// With no way: a place where the runner could have been.
    Reached,
    Start,
    /// The start of one of a rescue's people.
    Person(usize),
    /// The runner's moves.
    Route,
    Goal,
    /// With no way: the reachable place that is nearest to a goal.
    Nearest,
    /// A cell that has a closure, at any time.
    Closable,
    /// A cell during a closure.
    Shut,
    LinkEnd,
    LinkStart,
    Key(Kind),
    /// Where a key lay.
    TakenKey(Kind),
    Lock(Kind),
    /// With no way: one of the locks that are the reason.
    LockInTheWay(Kind),
    OpenLock(Kind),
    /// A barrier against leaving the cell by this side.
    OneWay(Side),
    ThinWall(Side),
    Wait,
    /// The curve between a link's ends.
    Link,
    /// A move that passes over the cells between its ends.
    Leap,
    /// The cells that a runner of more than one covers.
    Body,
}

impl Symbol {
    /// The side of its cell that a barrier lies on.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::OneWay(side) | Self::ThinWall(side) => Some(side),
            _ => None,
        }
    }

    /// Whether it would mislead if it were drawn larger than its tile.
    pub fn fits_tile(self) -> bool {
        self.side().is_some() || matches!(self, Self::Closable | Self::Shut)
    }
}

/// A kind of key or of lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub key: Key,
    /// The character that the user knows it by. It is ASCII.
    pub name: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Right,
    Bottom,
    Left,
    Top,
}

impl Side {
    /// The side of a cell that it shares with its neighbour.
    pub fn towards(cell: Cell, neighbour: Cell) -> Self {
        match (neighbour.row - cell.row, neighbour.col - cell.col) {
            (0, 1) => Self::Right,
            (0, _) => Self::Left,
            (1, _) => Self::Bottom,
            _ => Self::Top,
        }
    }

    /// The step down and across that leaves by it.
    pub fn step(self) -> (i64, i64) {
        match self {
            Self::Right => (0, 1),
            Self::Bottom => (1, 0),
            Self::Left => (0, -1),
            Self::Top => (-1, 0),
        }
    }
}
