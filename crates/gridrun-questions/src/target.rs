//! Where a question leads: to the targets that were named, or else to the map's own goals.

use gridrun::{Cell, Error, Mark, Query, RescueQuery};
use gridrun_formats::Marks;

/// A place to which a runner may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteTarget {
    /// One cell.
    Cell(Cell),
    /// Off the map, on any side.
    Outside,
}

/// A place to which a rescue's people may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RescueTarget {
    /// One cell.
    Cell(Cell),
    /// Off the map, on any side.
    Outside,
    /// The map's own goals.
    Goals,
}

/// A runner's query under `rules`. Any `targets` replace the map's own goals.
pub fn route_query(rules: Query, marks: &Marks, targets: &[RouteTarget]) -> Query {
    let mut query = rules.starts(&marks.starts).sources(&marks.sources);
    if targets.is_empty() {
        return query.goals(&marks.goals);
    }
    for target in targets {
        query = match target {
            RouteTarget::Cell(cell) => query.goal(cell),
            RouteTarget::Outside => query.to_outside(),
        };
    }
    query
}

/// A rescue of the map's starts. With no `targets` it leads to the map's goals if there are any,
/// and else to the outside. People who only have to meet need no target: see [`RescueQuery::new`].
pub fn rescue_query(marks: &Marks, targets: &[RescueTarget]) -> Result<RescueQuery, Error> {
    let targets = match targets {
        [] if marks.goals.is_empty() => &[RescueTarget::Outside],
        [] => &[RescueTarget::Goals],
        named => named,
    };
    let mut query = RescueQuery::new(&marks.starts);
    for target in targets {
        query = match target {
            RescueTarget::Cell(cell) => query.goals([cell]),
            RescueTarget::Outside => query.to_outside(),
            RescueTarget::Goals if marks.goals.is_empty() => {
                return Err(Error::Missing(Mark::Goal));
            }
            RescueTarget::Goals => query.goals(&marks.goals),
        };
    }
    Ok(query)
}
