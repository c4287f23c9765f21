//! One change to a map, and what takes it back.

use gridrun::{Cell, Error, Key, Link, Map, Terrain};

#[derive(Clone, Copy)]
pub enum Change {
    Terrain(Cell, Terrain),
    Key(Cell, Key),
    Lock(Cell, Key),
    Cost(Cell, f64),
    /// A grown wall covers the cell.
    Grown(Cell),
    Link(Link),
    /// A link that the map has had, whose ends may since have become walls.
    OldLink(Link),
    NoLink(Cell, Cell),
    Barrier(Cell, Cell, bool),
}

impl Change {
    pub fn is_of_cost(self) -> bool {
        matches!(self, Self::Cost(..))
    }

    pub fn apply(self, map: &mut Map) -> Result<(), Error> {
        match self {
            Self::Terrain(cell, terrain) => map.set(cell, terrain),
            Self::Key(cell, key) => map.set_key(cell, key),
            Self::Lock(cell, key) => map.set_lock(cell, key),
            Self::Cost(cell, cost) => map.set_cost(cell, cost),
            Self::Grown(cell) => map.grow_over(cell),
            Self::Link(link) => map.set_link(link.from, link.to, link.cost),
            Self::OldLink(link) => map.put_link(link),
            Self::NoLink(from, to) => {
                map.remove_link(from, to);
                Ok(())
            }
            Self::Barrier(from, to, is_there) => map.set_barrier(from, to, is_there),
        }
    }

    /// What brings back `map` as it is now, if it is applied from the last to the first.
    pub fn undoing(self, map: &Map) -> impl Iterator<Item = Self> + use<> {
        let only = |change| [change, None, None];
        let changes = match self {
            Self::Terrain(cell, _)
            | Self::Key(cell, _)
            | Self::Lock(cell, _)
            | Self::Grown(cell) => {
                let grown = map.before_growth(cell).map(|_| Self::Grown(cell));
                [grown, cost_in(map, cell), contents_of(map, cell)]
            }
            Self::Cost(cell, _) => only(cost_in(map, cell)),
            Self::Link(Link { from, to, .. })
            | Self::OldLink(Link { from, to, .. })
            | Self::NoLink(from, to) => {
                let old = map.link(from, to);
                only(Some(old.map_or(Self::NoLink(from, to), Self::OldLink)))
            }
            Self::Barrier(from, to, is_there) => {
                let was_there = map.has_barrier(from, to);
                only((was_there != is_there).then_some(Self::Barrier(from, to, was_there)))
            }
        };
        changes.into_iter().flatten()
    }
}

fn cost_in(map: &Map, cell: Cell) -> Option<Change> {
    let (_, cost) = map.layers(cell)?;
    map.has_costs().then_some(Change::Cost(cell, cost))
}

/// As it was set, though a grown wall or the want of a cost may hide it.
fn contents_of(map: &Map, cell: Cell) -> Option<Change> {
    let (terrain, _) = map.layers(cell)?;
    Some(match (map.key(cell), map.lock(cell)) {
        (Some(key), _) => Change::Key(cell, key),
        (_, Some(key)) => Change::Lock(cell, key),
        _ => Change::Terrain(cell, map.before_growth(cell).unwrap_or(terrain)),
    })
}
