//! A picture's key: the symbols that it has, each with its meaning.

use gridrun::Reason;

use crate::board::Board;
use crate::replay::Clock;
use crate::symbol::Symbol;

pub struct KeyEntry {
    pub symbol: Symbol,
    pub label: String,
}

pub fn entries(board: &Board<'_>) -> Vec<KeyEntry> {
    let question = board.replay.question;
    let no_way = board.replay.no_way;
    let mut entries = Vec::new();
    let mut add = |symbol: Symbol, label: &str| {
        let label = label.to_owned();
        entries.push(KeyEntry { symbol, label });
    };

    if question.is_rescue() {
        for person in 0..board.starts.len() {
            add(Symbol::Person(person), &format!("person {}", person + 1));
        }
    } else if board.replay.field.is_some() {
        if !board.starts.is_empty() {
            add(Symbol::Start, "start");
        }
    } else {
        add(Symbol::Start, "start");
        if board.replay.has_dash() {
            add(Symbol::Route, "one dash");
        } else {
            add(Symbol::Route, "route");
        }
    }
    if !board.goals.is_empty() {
        add(Symbol::Goal, "goal");
    }
    if board.tiles.iter().any(|tile| tile.wall_ratio > 0) {
        add(Symbol::Wall, "wall");
    }
    if board.tiles.iter().any(|tile| tile.door_ratio > 0) {
        match no_way.map(|no_way| no_way.reason) {
            Some(Reason::DoorBudget { .. }) => add(Symbol::Door, "door, past the budget"),
            _ => add(Symbol::Door, "door"),
        }
    }
    if board.doors.iter().any(|door| !door.is_shared) {
        add(Symbol::Opened, "opened");
    }
    if board.doors.iter().any(|door| door.is_shared) {
        add(Symbol::Shared, "opened and shared");
    }
    if !board.sources.is_empty() {
        add(Symbol::Source, "hazard source");
    }
    match (board.sources.is_empty(), board.replay.deadlines) {
        _ if board.replay.field.is_some() => (),
        (true, None) => (),
        (false, None) => add(Symbol::Closed, "flooded"),
        (true, Some(_)) => add(Symbol::Closed, "past its deadline"),
        (false, Some(_)) => add(Symbol::Closed, "flooded or past its deadline"),
    }
    let Clock { start, end, .. } = board.replay.clock;
    if board
        .tiles
        .iter()
        .any(|tile| tile.is_ever_trapped(start, end))
    {
        add(Symbol::Trapped, "no time to spare");
    }
    if board.nearest.is_some() {
        add(Symbol::Reached, "reachable");
        add(Symbol::Nearest, "as near as one gets");
    }
    for band in &board.bands {
        add(Symbol::Cost(band.shade), &band.label());
    }
    entries
}
