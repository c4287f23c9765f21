//! When each door opens, and whether people share it.

use std::collections::{BTreeMap, BTreeSet};

use gridrun::{Cell, Map, Terrain};
use gridrun_questions::Answer;

use super::{Walk, cells_entered};
use crate::symbol::Symbol;

#[derive(Clone, Copy)]
pub struct OpenedDoor {
    pub at: Cell,
    /// When the first person enters it.
    pub tick: u64,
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

pub fn opened(map: &Map, answer: &Answer, walks: &[Walk<'_>]) -> Vec<OpenedDoor> {
    // The answer says which doors count, so that a picture agrees with its caption.
    // With no way it lists none.
    let counted: BTreeSet<Cell> = answer.doors.iter().copied().collect();
    let opens = |cell: Cell| match answer.stuck {
        None => counted.contains(&cell),
        Some(_) => map.get(cell) == Some(Terrain::Door),
    };

    let mut doors: BTreeMap<Cell, OpenedDoor> = BTreeMap::new();
    for walk in walks {
        for (tick, ends) in (1..).zip(walk.cells.windows(2)) {
            for at in cells_entered(ends[0], ends[1]).filter(|&cell| opens(cell)) {
                if let Some(door) = doors.get_mut(&at) {
                    door.tick = door.tick.min(tick);
                    door.is_shared = true;
                } else {
                    let door = OpenedDoor {
                        at,
                        tick,
                        is_shared: false,
                    };
                    doors.insert(at, door);
                }
            }
        }
    }
    doors.into_values().collect()
}
