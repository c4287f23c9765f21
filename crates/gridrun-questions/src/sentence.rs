//! An answer in words.

use gridrun::{Cell, CostKind, FieldKind, NoWay};
use gridrun_formats::counted;

use crate::{Answer, Measure, Stuck, Units};

impl Measure {
    /// What its field shows, in ASCII.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Count(FieldKind::Flood) => "The tick at which each cell floods.",
            Self::Count(FieldKind::Doors) => "The fewest doors to each cell.",
            Self::Count(_) => "The fewest moves to each cell.",
            Self::Cost(CostKind::ToGoal) => "The least cost from each cell to a goal.",
            Self::Cost(CostKind::Spare) => "The time before which one must leave each cell.",
            Self::Cost(_) => "The least cost to each cell.",
        }
    }
}

impl Answer {
    /// The answer for people, in ASCII. It names at most `most_doors` doors, and needs
    /// [`Detail::Reason`](crate::Detail::Reason).
    pub fn sentence(&self, most_doors: usize) -> String {
        let units = match self.units {
            Units::Cells => "",
            Units::RosCells => ", in cells and not metres",
            Units::Metres(_) => ", in metres",
        };
        format!("{}{units}.", self.statement(most_doors))
    }

    /// What to tell the user, if a detail did not fit in memory.
    pub fn shortage_in_words(&self) -> Option<String> {
        let detail = match self.routes.is_empty() && self.stuck.is_none() {
            true => "the reason for no way",
            false => "a part of the picture",
        };
        let error = self.shortage.as_ref()?;
        Some(format!("{detail} is left out, as {error}"))
    }

    fn statement(&self, most_doors: usize) -> String {
        let doors = counted(self.doors.len(), "door");
        let list = self.list_of(&self.doors, most_doors);
        match (self.stuck, self.question.is_rescue()) {
            (Some(Stuck { person, no_way }), true) => {
                let place = self.units.name(self.question.starts()[person]);
                format!(
                    "No way for the person at {place}: {}",
                    self.reason_in_words(no_way)
                )
            }
            (Some(Stuck { no_way, .. }), false) => {
                format!("No way: {}", self.reason_in_words(no_way))
            }
            (None, _) if self.routes.is_empty() => "No way".to_owned(),
            (None, true) => match self.routes.len() {
                1 => format!("{doors} to open for 1 person{list}"),
                people => format!("{doors} to open for {people} people{list}"),
            },
            (None, false) if self.doors.is_empty() => self.journey(),
            (None, false) => format!("{}, through {doors}{list}", self.journey()),
        }
    }

    fn journey(&self) -> String {
        let cells = &self.routes[0];
        let moves = cells.len() - 1;
        let (start, end) = (self.units.name(cells[0]), self.units.name(cells[moves]));
        let journey = format!("{} from {start} to {end}", counted(moves, "move"));
        match self.cost {
            Some(cost) => format!("A cost of {} in {journey}", rounded(cost)),
            None => journey,
        }
    }

    fn reason_in_words(&self, no_way: NoWay) -> String {
        self.units.translate(&no_way.to_string(), &[no_way.nearest])
    }

    /// `: 0,1 0,2 and 3 more`, or nothing.
    fn list_of(&self, cells: &[Cell], most: usize) -> String {
        let names = cells.iter().map(|&cell| self.units.name(cell));
        let named: Vec<String> = names.take(most).collect();
        match cells.len() - named.len() {
            _ if named.is_empty() => String::new(),
            0 => format!(": {}", named.join(" ")),
            more => format!(": {} and {more} more", named.join(" ")),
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
