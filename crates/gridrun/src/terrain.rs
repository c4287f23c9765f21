use std::fmt;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Terrain {
    /// Open to runners and to the hazard.
    Floor,
    /// Open to neither.
    Wall,
    /// Open to runners, who count it, and not to the hazard.
    Door,
}

impl fmt::Display for Terrain {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Door => "door",
        })
    }
}
