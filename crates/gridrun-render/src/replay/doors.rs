//! When each door opens, and whether people share it.

use std::collections::{BTreeMap, BTreeSet};

use gridrun::{Cell, Map, Terrain};
use gridrun_questions::Answer;

use super::journey::Journey;
use crate::symbol::Symbol;

#[derive(Clone, Copy)]
pub struct OpenedDoor {
    pub at: Cell,
    /// When the first person enters it.
    pub time: f64,
    pub is_shared: bool,
}

impl OpenedDoor {
    pub fn symbol(&self) -> Symbol {
        if self.is_shared {
            Symbol::Shared
        } else {
            Symbol::Opened
        }
    }
}

pub fn opened(map: &Map, answer: &Answer, journeys: &[Journey]) -> Vec<OpenedDoor> {
    // The answer says which doors count, so that a picture agrees with its caption.
    let counted: BTreeSet<Cell> = answer.doors().iter().copied().collect();
    let question = &answer.question;
    let is_held_open = |cell: Cell| question.is_rescue() && question.starts().contains(&cell);
    let opens = |cell: Cell| match answer.stuck {
        None => counted.contains(&cell),
        // With no way, the answer lists none.
        Some(_) => is_door(map, cell) && !is_held_open(cell),
    };

    let mut doors: BTreeMap<Cell, OpenedDoor> = BTreeMap::new();
    for journey in journeys {
        // A runner may come back through a door, as after fetching a key.
        let mut passed = BTreeSet::new();
        for (at, time) in journey.entries() {
            if opens(at) && passed.insert(at) {
                let is_shared = doors.contains_key(&at);
                let time = doors.get(&at).map_or(time, |door| door.time.min(time));
                let door = OpenedDoor {
                    at,
                    time,
                    is_shared,
                };
                doors.insert(at, door);
            }
        }
    }
    doors.into_values().collect()
}

/// A lock is a door to the map, but has symbols of its own.
pub fn is_door(map: &Map, cell: Cell) -> bool {
    map.get(cell) == Some(Terrain::Door) && map.lock(cell).is_none()
}
