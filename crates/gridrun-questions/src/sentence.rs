//! An answer in words.

use gridrun::Cell;
use gridrun_formats::counted;

use crate::{Answer, Stuck};

impl Answer {
    /// The answer for people, in ASCII. It names at most `most_doors` doors, and needs
    /// [`Detail::Reason`](crate::Detail::Reason).
    pub fn sentence(&self, most_doors: usize) -> String {
        let doors = counted(self.doors.len(), "door");
        let list = list_of(&self.doors, most_doors);
        match (self.stuck, self.question.is_rescue()) {
            (Some(Stuck { person, no_way }), true) => {
                let cell = self.question.starts()[person];
                format!("No way for the person at {cell}: {no_way}.")
            }
            (Some(Stuck { no_way, .. }), false) => format!("No way: {no_way}."),
            (None, true) => match self.routes.len() {
                1 => format!("{doors} to open for 1 person{list}."),
                people => format!("{doors} to open for {people} people{list}."),
            },
            (None, false) => {
                let cells = &self.routes[0];
                let (start, end) = (cells[0], cells[cells.len() - 1]);
                let moves = counted(cells.len() - 1, "move");
                let moves = match self.cost {
                    Some(cost) => format!("A cost of {} in {moves}", rounded(cost)),
                    None => moves,
                };
                match self.doors.is_empty() {
                    true => format!("{moves} from {start} to {end}."),
                    false => format!("{moves} from {start} to {end}, through {doors}{list}."),
                }
            }
        }
    }
}

/// To six digits, or to a whole number if that has more.
fn rounded(cost: f64) -> f64 {
    const SIX_DIGITS: f64 = 1e5;
    match cost < SIX_DIGITS {
        true => format!("{cost:.5e}").parse().unwrap_or(cost),
        false => cost.round(),
    }
}

/// `: 0,1 0,2 and 3 more`, or nothing.
fn list_of(cells: &[Cell], most: usize) -> String {
    let named: Vec<String> = cells.iter().take(most).map(Cell::to_string).collect();
    match cells.len() - named.len() {
        _ if named.is_empty() => String::new(),
        0 => format!(": {}", named.join(" ")),
        more => format!(": {} and {more} more", named.join(" ")),
    }
}
