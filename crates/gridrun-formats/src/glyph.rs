use gridrun::{Cell, Key, Map, Terrain};

use crate::Phrase;

/// What a character of a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Glyph {
    Floor,
    Wall,
    Door,
    Start,
    Goal,
    Source,
    /// A cell of one of several connected floor regions, each of which is one person.
    Region(u8),
    /// Floor of this cost.
    Cost(u8),
    /// A key of this kind, from 0.
    Key(u8),
    /// A lock that the key of this kind opens.
    Lock(u8),
}

impl Glyph {
    /// What lies under it.
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Wall => Terrain::Wall,
            Self::Door => Terrain::Door,
            _ => Terrain::Floor,
        }
    }

    /// Whether it is more than terrain.
    pub fn is_mark(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall | Self::Door | Self::Cost(_))
    }

    pub(crate) fn is_key_or_lock(self) -> bool {
        matches!(self, Self::Key(_) | Self::Lock(_))
    }

    /// Puts a key or a lock on the floor of a finished map. Any other glyph is there already.
    pub(crate) fn place(self, cell: Cell, map: &mut Map) -> Result<(), gridrun::Error> {
        match self {
            Self::Key(kind) if let Some(key) = Key::new(kind.into()) => map.set_key(cell, key),
            Self::Lock(kind) if let Some(key) = Key::new(kind.into()) => map.set_lock(cell, key),
            _ => Ok(()),
        }
    }

    /// Its name in messages. In English, that is also its name in a legend.
    pub const fn name(self) -> Phrase {
        match self {
            Self::Floor => Phrase::new("floor", "빈 칸"),
            Self::Wall => Phrase::new("wall", "벽"),
            Self::Door => Phrase::new("door", "문"),
            Self::Start => Phrase::new("start", "출발점"),
            Self::Goal => Phrase::new("goal", "도착점"),
            Self::Source => Phrase::new("source", "물(불)"),
            Self::Region(_) => Phrase::new("region", "구역"),
            Self::Cost(_) => Phrase::new("cost", "비용"),
            Self::Key(_) => Phrase::new("key", "열쇠"),
            Self::Lock(_) => Phrase::new("lock", "자물쇠"),
        }
    }
}
