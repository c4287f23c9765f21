//! The fewest doors that let several people out: a Steiner tree with weights on the doors.
//!
//! The *terminals* are the people, and all exits together as one. People need not meet to reach goals, and
//! that single node says so. Their number picks the search.
//!
//! With up to three, a best tree is three shortest ways that meet in a cell, or in the exits. A door at the
//! meeting place counts once, and a cell that one of the three cannot reach is no meeting place. Each
//! terminal's *ball*, the cells within some doors of it, stops at the nearest other terminal, since a longer
//! branch could be traded for the way there. With more, the same trade stops each row of the table early.

mod ball;
mod dreyfus_wagner;
mod graph;
mod meeting;
mod meeting_place;
mod query;
mod terminal;

use std::borrow::Cow;

pub(crate) use query::Destination;
pub use query::RescueQuery;

use self::terminal::{Choice, Terminal};
use crate::bits::Scratch;
use crate::error::Result;
use crate::search::zero_one_bfs::FloorPlan;
use crate::{Cell, Map, Terrain};

/// The doors to open, and a route through them for each person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rescue {
    pub(crate) doors: Vec<Cell>,
    pub(crate) routes: Vec<Vec<Cell>>,
}

impl Rescue {
    /// The doors to open, each once, in reading order. One in which a person starts is open already.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }

    /// For each person, in the query's order: the start, then the cell after each step.
    pub fn routes(&self) -> &[Vec<Cell>] {
        &self.routes
    }
}

/// Working memory: one scratch for each of three balls, and one for the exits.
pub(crate) type Scratches = [Scratch; 4];

pub(crate) fn choose(
    scratches: &mut Scratches,
    map: &Map,
    query: &RescueQuery,
    trace: bool,
) -> Result<Option<Choice>> {
    let (layout, threads) = (map.layout, scratches[0].threads);
    let mut floor = Cow::Borrowed(map.floor());
    let is_in_a_door = |person: &&Cell| map.get(**person) == Some(Terrain::Door);
    for &person in query.people.iter().filter(is_in_a_door) {
        if let Cow::Borrowed(plane) = floor {
            floor = Cow::Owned(plane.try_clone()?);
        }
        floor.to_mut().set(layout, person, true);
    }
    let floor_plan = FloorPlan {
        layout,
        floor: &floor,
        open: map.open(),
        cuts_corners: false,
    };
    let [for_balls @ .., for_exits] = scratches;
    let mut people = query.people.clone();
    people.sort_unstable();
    people.dedup();
    people.retain(|&person| !query.is_an_exit(layout, person));
    if people.is_empty() {
        return Ok(Some(Choice::default()));
    }
    let mut terminals: Vec<Terminal<'_>> = people.into_iter().map(Terminal::Person).collect();
    if let Destination::Exits { goals, outside } = &query.destination {
        let ([exits], [], _) = for_exits.lend_arrays(layout)?;
        exits.add_cells(layout, goals);
        if *outside {
            exits.add_border(layout);
        }
        terminals.push(Terminal::Exits(exits));
    }
    let mut choice = match terminals[..] {
        [] | [_] => Some(Choice::default()),
        [from, to] => meeting::of_two(&mut for_balls[0], floor_plan, from, to, trace)?,
        [a, b, c] => meeting::of_three(for_balls, threads, floor_plan, [a, b, c], trace)?,
        _ => dreyfus_wagner::choose(&mut for_balls[0], floor_plan, &terminals)?,
    };
    if let Some(choice) = &mut choice {
        choice.doors.sort_unstable();
    }
    Ok(choice)
}

/// The map in which `doors`, and those under the people, are floor, and all other doors are walls.
pub(crate) fn opened_map<'a>(
    map: &'a Map,
    query: &RescueQuery,
    doors: &[Cell],
) -> Result<Cow<'a, Map>> {
    if !map.has_doors() && !map.has_costs() {
        return Ok(Cow::Borrowed(map));
    }
    let mut floor = map.floor().try_clone()?;
    for &cell in doors.iter().chain(&query.people) {
        floor.set(map.layout, cell, true);
    }
    Ok(Cow::Owned(Map::from_planes(map.layout, floor, None)))
}
