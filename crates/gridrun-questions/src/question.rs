use gridrun::{Cell, Map, Minimize, Query, RescueQuery};

/// What can be asked about a map. The two kinds have different rules, and so different types.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(
    clippy::large_enum_variant,
    reason = "most are routes, and a box would slow short ones"
)]
pub enum Question {
    /// One runner's best route.
    Route(Query),
    /// The fewest doors that let everyone out.
    Rescue(RescueQuery),
}

impl Question {
    /// Whether the starts are people who share doors, and not choices for one runner.
    pub fn is_rescue(&self) -> bool {
        matches!(self, Self::Rescue(_))
    }

    /// Whether it is a runner's that minimises cost on this map.
    pub fn counts_cost(&self, map: &Map) -> bool {
        matches!(self, Self::Route(query) if query.objective(map) == Minimize::Cost)
    }

    /// A runner's starts, or a rescue's people.
    pub fn starts(&self) -> &[Cell] {
        match self {
            Self::Route(query) => query.get_starts(),
            Self::Rescue(query) => query.get_people(),
        }
    }

    /// The goals on the map.
    pub fn goals(&self) -> &[Cell] {
        match self {
            Self::Route(query) => query.get_goals(),
            Self::Rescue(query) => query.get_goals(),
        }
    }

    /// The hazard's sources. A rescue has none.
    pub fn sources(&self) -> &[Cell] {
        match self {
            Self::Route(query) => query.get_sources(),
            Self::Rescue(_) => &[],
        }
    }

    /// Whether the outside is a destination.
    pub fn has_outside(&self) -> bool {
        match self {
            Self::Route(query) => query.get_outside(),
            Self::Rescue(query) => query.get_outside(),
        }
    }

    /// The most cells in a move.
    pub fn dash(&self) -> u32 {
        match self {
            Self::Route(query) => query.get_dash(),
            Self::Rescue(_) => 1,
        }
    }
}
