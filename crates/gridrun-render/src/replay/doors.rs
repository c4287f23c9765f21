//! When each door opens, and whether people share it.

use std::collections::{BTreeMap, BTreeSet};

use gridrun::{Cell, Map, Terrain};
use gridrun_questions::Answer;

use super::{Journey, cells_entered};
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

pub fn opened(map: &Map, answer: &Answer, journeys: &[Journey<'_>]) -> Vec<OpenedDoor> {
    // The answer says which doors count, so that a picture agrees with its caption.
    let counted: BTreeSet<Cell> = answer.doors.iter().copied().collect();
    let question = &answer.question;
    let is_held_open = |cell: Cell| question.is_rescue() && question.starts().contains(&cell);
    let opens = |cell: Cell| match answer.stuck {
        None => counted.contains(&cell),
        // With no way, the answer lists none.
        Some(_) => map.get(cell) == Some(Terrain::Door) && !is_held_open(cell),
    };

    let mut doors: BTreeMap<Cell, OpenedDoor> = BTreeMap::new();
    for journey in journeys {
        for (&time, ends) in journey.times[1..].iter().zip(journey.cells.windows(2)) {
            for at in cells_entered(ends[0], ends[1]).filter(|&cell| opens(cell)) {
                if let Some(door) = doors.get_mut(&at) {
                    door.time = door.time.min(time);
                    door.is_shared = true;
                } else {
                    let door = OpenedDoor {
                        at,
                        time,
                        is_shared: false,
                    };
                    doors.insert(at, door);
                }
            }
        }
    }
    doors.into_values().collect()
}
