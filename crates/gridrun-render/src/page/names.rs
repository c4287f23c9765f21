//! What the viewer calls things in its readout and status: a contest's own words, where it has any.

use gridrun_formats::{Glyph, Text};
use serde::Serialize;

use crate::board::Board;
use crate::symbol::Symbol;
use crate::{Replay, key};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Names {
    floor: Text,
    wall: Text,
    grown_wall: Text,
    door: Text,
    start: Text,
    goal: Text,
    source: Text,
    opened_doors: Text,
    people: Vec<Text>,
}

impl Names {
    pub fn new(board: &Board<'_>) -> Self {
        let replay = board.replay;
        let name = |glyph: Glyph| key::name(glyph, replay);
        let label = |symbol: Symbol| key::label(symbol, replay);
        let people = (0..board.people().len()).map(Symbol::Person);
        Self {
            floor: name(Glyph::Floor),
            wall: name(Glyph::Wall),
            grown_wall: label(Symbol::GrownWall),
            door: name(Glyph::Door),
            start: name(Glyph::Start),
            goal: name(Glyph::Goal),
            source: label(Symbol::Source),
            opened_doors: opened_doors(replay),
            people: people.map(label).collect(),
        }
    }
}

/// Such as `walls broken`.
fn opened_doors(replay: &Replay<'_>) -> Text {
    let door = key::name(Glyph::Door, replay);
    let opened = key::label(Symbol::Opened, replay);
    Text {
        english: format!("{}s {}", door.english, opened.english),
        korean: opened.korean,
    }
}
