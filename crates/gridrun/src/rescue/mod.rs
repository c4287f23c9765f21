//! The fewest doors that let several people out: a Steiner tree with weights on the doors.

mod graph;
mod meeting;
mod query;
mod spread;
mod steiner;

pub(crate) use query::Destination;
pub use query::RescueQuery;

use crate::bits::{Marks, Plane, Scratch};
use crate::error::Result;
use crate::internal::Threads;
use crate::search::rooms::{Building, Rooms};
use crate::{Cell, Map, Query};

/// The doors to open, and a route through them for each person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub(crate) doors: Vec<Cell>,
    pub(crate) routes: Vec<Vec<Cell>>,
}

impl Rescue {
    /// The doors to open, each once, in reading order.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }

    /// For each person, in the query's order: the start, then the cell after each step.
    pub fn routes(&self) -> &[Vec<Cell>] {
        &self.routes
    }
}

/// What has to be connected. All exits together count as one terminal.
#[derive(Clone, Copy)]
enum Terminal<'a> {
    Person(Cell),
    /// The goals; and for the outside, the border, whatever its terrain.
    Exits(&'a Marks),
}

impl Terminal<'_> {
    fn seed(self, rooms: &mut Rooms<'_>) {
        match self {
            Self::Person(cell) => rooms.seed(&[cell]),
            Self::Exits(exits) => exits
                .occupied()
                .for_each(|(block, lanes)| rooms.seed_block(block, lanes)),
        }
    }
}

/// A best choice of doors. `doors` may be empty where only the number was asked for.
pub(crate) struct Choice {
    pub opened: u32,
    pub doors: Vec<Cell>,
}

/// Working memory: one scratch for each of three spreads, and one for the exits.
pub(crate) type Scratches = [Scratch; 4];

pub(crate) fn choose(
    scratches: &mut Scratches,
    threads: Threads,
    map: &Map,
    query: &RescueQuery,
    trace: bool,
) -> Result<Option<Choice>> {
    let building = Building {
        layout: map.layout,
        floor: &map.floor,
        open: map.open(),
    };
    let [spreads @ .., last] = scratches;
    let mut people = query.people.clone();
    people.sort_unstable();
    people.dedup();
    let mut terminals: Vec<Terminal<'_>> = people.into_iter().map(Terminal::Person).collect();
    if let Destination::Exits { goals, outside } = &query.destination {
        let ([exits], [], _) = last.lend_arrays(map.layout)?;
        goals
            .iter()
            .for_each(|&goal| exits.add_cell(map.layout, goal));
        if *outside {
            map.layout
                .border()
                .for_each(|cell| exits.add_cell(map.layout, cell));
        }
        terminals.push(Terminal::Exits(exits));
    }
    let mut choice = match terminals[..] {
        [] | [_] => Some(Choice {
            opened: 0,
            doors: Vec::new(),
        }),
        [from, to] => meeting::of_two(&mut spreads[0], building, from, to, trace)?,
        [a, b, c] => meeting::of_three(spreads, threads, building, [a, b, c], trace)?,
        _ => steiner::choose(&mut spreads[0], building, &terminals)?,
    };
    choice
        .iter_mut()
        .for_each(|choice| choice.doors.sort_unstable());
    Ok(choice)
}

/// The map in which `doors` are floor and all other doors are walls.
pub(crate) fn opened_map(map: &Map, doors: &[Cell]) -> Result<Map> {
    let mut floor = Plane {
        blocks: map.floor.blocks.grown(map.layout.blocks())?,
    };
    doors
        .iter()
        .for_each(|&door| floor.set(map.layout, door, true));
    Ok(Map::from_planes(map.layout, floor, None))
}

/// The question that one person of a rescue asks. People who meet do so at the first one's cell.
pub(crate) fn query_for(query: &RescueQuery, person: Cell) -> Query {
    match &query.destination {
        Destination::EachOther => Query::new().start(person).goal(query.people[0]),
        Destination::Exits { goals, outside } => Query {
            outside: *outside,
            ..Query::new().start(person).goals(goals.iter().copied())
        },
    }
}
