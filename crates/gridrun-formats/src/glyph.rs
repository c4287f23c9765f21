use gridrun::Terrain;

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
        !matches!(self, Self::Floor | Self::Wall | Self::Door)
    }

    /// Its name in messages, and in a legend that is written as text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Door => "door",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Source => "source",
            Self::Region(_) => "region",
        }
    }
}
