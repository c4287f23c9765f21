//! The kinds of thing that a picture shows, and which of them a replay has.

use gridrun::Reason;

use crate::board::Board;
use crate::replay::OpenedDoor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Wall,
    Door,
    Opened,
    Shared,
    Source,
    Flooded,
    Reached,
    Start,
    /// One of a rescue's people.
    Person(usize),
    /// The runner's moves.
    Route,
    Goal,
    Nearest,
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

impl Board<'_> {
    pub fn start_symbol(&self, person: usize) -> Symbol {
        if self.replay.question.is_rescue() {
            Symbol::Person(person)
        } else {
            Symbol::Start
        }
    }

    /// Each symbol that appears, with its meaning.
    pub fn legend(&self) -> Vec<(Symbol, String)> {
        let (question, no_way) = (self.replay.question, self.replay.no_way);
        let has_hazard = !self.sources.is_empty();
        let door = match no_way.map(|no_way| no_way.reason) {
            Some(Reason::DoorBudget { .. }) => "door, past the budget",
            _ => "door",
        };
        let entries = [
            (!question.is_rescue(), Symbol::Start, "start"),
            (
                !question.is_rescue(),
                Symbol::Route,
                if question.dash() > 1 {
                    "one dash"
                } else {
                    "route"
                },
            ),
            (!self.goals.is_empty(), Symbol::Goal, "goal"),
            (
                self.tiles.iter().any(|tile| tile.walls > 0),
                Symbol::Wall,
                "wall",
            ),
            (
                self.tiles.iter().any(|tile| tile.doors > 0),
                Symbol::Door,
                door,
            ),
            (
                self.doors.iter().any(|door| !door.is_shared),
                Symbol::Opened,
                "opened",
            ),
            (
                self.doors.iter().any(|door| door.is_shared),
                Symbol::Shared,
                "opened and shared",
            ),
            (has_hazard, Symbol::Source, "hazard source"),
            (has_hazard, Symbol::Flooded, "flooded"),
            (no_way.is_some(), Symbol::Reached, "reachable"),
            (no_way.is_some(), Symbol::Nearest, "as near as one gets"),
        ];
        let people = (0..self.starts.len()).filter(|_| question.is_rescue());
        let people =
            people.map(|person| (Symbol::Person(person), format!("person {}", person + 1)));
        people
            .chain(
                entries
                    .into_iter()
                    .filter(|entry| entry.0)
                    .map(|entry| (entry.1, entry.2.to_owned())),
            )
            .collect()
    }
}
