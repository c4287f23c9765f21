use crate::bits::Layout;
use crate::error::{Error, Mark, Result};
use crate::{Cell, Map, Minimize, Query, Subject, Terrain, limits, placement};

/// Several people who share the doors that they open. They walk in four directions, with no hazard.
///
/// With no goal and no outside, they have to reach each other, without leaving the map.
/// A door in which someone starts is open for all, and is not counted. A goal's door is counted.
///
/// ```
/// use gridrun::RescueQuery;
///
/// let break_out = RescueQuery::new([(3, 4), (7, 1)]).to_outside();
/// let find_shelter = RescueQuery::new([(3, 4), (7, 1)]).goals([(0, 0), (9, 9)]);
/// let meet = RescueQuery::new([(3, 4), (7, 1), (5, 5)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct RescueQuery {
    pub(crate) people: Vec<Cell>,
    pub(crate) destination: Destination,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Destination {
    EachOther,
    Exits { goals: Vec<Cell>, outside: bool },
}

impl RescueQuery {
    /// The most people in one rescue. The work triples with each.
    pub const MAX_PEOPLE: usize = limits::MOST_PEOPLE;

    /// People who have to reach each other.
    pub fn new(people: impl IntoIterator<Item: Into<Cell>>) -> Self {
        Self {
            people: people.into_iter().map(Into::into).collect(),
            destination: Destination::EachOther,
        }
    }

    /// Each person may leave the map instead.
    pub fn to_outside(self) -> Self {
        self.with_exits(Vec::new(), true)
    }

    /// Each person may go to any of these cells instead.
    pub fn goals(self, cells: impl IntoIterator<Item: Into<Cell>>) -> Self {
        self.with_exits(cells.into_iter().map(Into::into).collect(), false)
    }

    /// The people, in the order in which they were given.
    pub fn get_people(&self) -> &[Cell] {
        &self.people
    }

    /// The goals. The outside's cells are not among them.
    pub fn get_goals(&self) -> &[Cell] {
        match &self.destination {
            Destination::EachOther => &[],
            Destination::Exits { goals, .. } => goals,
        }
    }

    /// Whether people may leave the map.
    pub fn get_outside(&self) -> bool {
        matches!(self.destination, Destination::Exits { outside: true, .. })
    }

    fn with_exits(mut self, more_goals: Vec<Cell>, to_outside: bool) -> Self {
        match &mut self.destination {
            Destination::EachOther => {
                self.destination = Destination::Exits {
                    goals: more_goals,
                    outside: to_outside,
                }
            }
            Destination::Exits { goals, outside } => {
                goals.extend(more_goals);
                *outside |= to_outside;
            }
        }
        self
    }

    /// Whether someone who stands there is as good as out.
    pub(crate) fn is_an_exit(&self, layout: Layout, cell: Cell) -> bool {
        self.get_goals().contains(&cell)
            || (self.get_outside() && layout.steps_to_border(cell) == 0)
    }

    /// The question that one person asks on `map`, where a goal may have become a wall. People who
    /// meet do so at the first one's cell.
    pub(crate) fn for_person(&self, map: &Map, person: Cell) -> Query {
        let query = Query::new().start(person).minimize(Minimize::Moves);
        let Destination::Exits { goals, outside } = &self.destination else {
            return query.goal(self.people[0]);
        };
        let is_open = |goal: &&Cell| map.get(*goal) != Some(Terrain::Wall);
        Query {
            outside: *outside,
            ..query.goals(goals.iter().filter(is_open))
        }
    }

    pub(crate) fn check(&self, map: &Map) -> Result<()> {
        let rules = map.rules().check(Subject::Rescue);
        rules.map_err(Error::Conflict)?;
        match self.people.len() {
            0 => return Err(Error::Missing(Mark::Start)),
            count if count > Self::MAX_PEOPLE => return Err(Error::TooManyPeople(count)),
            _ => placement::check(map, Mark::Start, &self.people)?,
        }
        match &self.destination {
            Destination::Exits {
                goals,
                outside: false,
            } if goals.is_empty() => Err(Error::Missing(Mark::Goal)),
            Destination::Exits { goals, .. } => placement::check(map, Mark::Goal, goals),
            Destination::EachOther => Ok(()),
        }
    }
}
