//! A replay as one HTML file that loads nothing.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use gridrun::Cell;
use serde_json::{Value, json};

use crate::board::{ABSENT, Board, Tile};
use crate::ink::{self, Ink, Rgb};
use crate::legend::Symbol;
use crate::still::shape::Shape;
use crate::still::{svg, symbols};
use crate::{Replay, escaped};

/// Past either of these, a tile is a square of cells.
const MOST_TILES: usize = 1 << 19;
const LONGEST_SIDE: usize = 4096;

/// Writes the page. The replay should have its layers.
pub fn write(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    let board = Board::new(replay, |rows, cols| {
        rows * cols <= MOST_TILES && rows.max(cols) <= LONGEST_SIDE
    });
    // One pass over the template, so that no inserted text is ever taken for a slot.
    for (index, part) in include_str!("page.html").split("@@").enumerate() {
        let text = match part {
            _ if index % 2 == 0 => part.to_owned(),
            "title" => escaped(&replay.title),
            "caption" => escaped(&replay.caption),
            "legend" => legend(&board),
            "style" => colours() + include_str!("page.css"),
            "data" => data(&board).to_string(),
            _ => [
                include_str!("model.js"),
                include_str!("draw.js"),
                include_str!("view.js"),
                include_str!("controls.js"),
            ]
            .concat(),
        };
        output.write_all(text.as_bytes())?;
    }
    Ok(())
}

fn colours() -> String {
    let list = |pick: fn(Ink) -> Rgb| {
        ink::all()
            .map(|ink| format!("--{}:{};", ink.name, ink::hex(pick(ink))))
            .collect::<String>()
    };
    format!(
        ":root{{{}}}\n:root.dark{{{}}}\n",
        list(|ink| ink.light),
        list(|ink| ink.dark)
    )
}

fn legend(board: &Board<'_>) -> String {
    let entry = |(symbol, label): (Symbol, String)| {
        let shapes = symbols::draw(symbol, [12.0; 2], 24.0);
        let icon: String = shapes
            .iter()
            .map(|shape| svg::element(shape, |ink| format!("var(--{})", ink.name)))
            .collect();
        format!(r#"<li><svg viewBox="0 0 24 24" aria-hidden="true">{icon}</svg>{label}</li>"#)
    };
    let note = board
        .scale_note()
        .map(|note| format!("<li>{note} Its values are the least among them.</li>"));
    board.legend().into_iter().map(entry).chain(note).collect()
}

/// Numbers and fixed names only: no user text gets into the script. `model.js` gives the types.
fn data(board: &Board<'_>) -> Value {
    let (replay, pair) = (board.replay, |at: &Cell| [at.row, at.col]);
    let bytes = |pick: fn(&Tile) -> u8| {
        BASE64_STANDARD.encode(board.tiles.iter().map(pick).collect::<Vec<u8>>())
    };
    // A field is its largest value and the tiles' values plus 1, in as few bytes as hold them.
    let field = |pick: fn(&Tile) -> u64| {
        let largest = board
            .tiles
            .iter()
            .map(pick)
            .filter(|&value| value != ABSENT)
            .max()?;
        let width = (largest + 1).ilog2() as usize / 8 + 1;
        let values = board.tiles.iter().flat_map(|tile| {
            pick(tile)
                .wrapping_add(1)
                .to_le_bytes()
                .into_iter()
                .take(width)
        });
        Some(
            json!({"largest": largest, "width": width, "values": BASE64_STANDARD.encode(values.collect::<Vec<u8>>())}),
        )
    };
    let mark = |symbol: Symbol| {
        symbols::draw(symbol, [0.0; 2], 100.0)
            .iter()
            .map(shape)
            .collect::<Vec<Value>>()
    };
    json!({
        "rows": board.rows, "cols": board.cols, "scale": board.scale, "margin": board.margin(),
        "lastTick": replay.last_tick, "isRescue": replay.question.is_rescue(), "hasDash": replay.question.dash() > 1,
        "walls": bytes(|tile| tile.walls), "doorShares": bytes(|tile| tile.doors), "ramp": ink::RAMP,
        "fields": {"moves": field(|tile| tile.moves), "flood": field(|tile| tile.flood), "doors": field(|tile| tile.door_count)},
        "tracks": board.tracks.iter().map(|(person, stops)| json!({
            "person": person,
            "stops": stops.iter().map(|stop| [stop.at.row, stop.at.col, stop.tick as i64]).collect::<Vec<_>>(),
        })).collect::<Vec<_>>(),
        "doors": board.doors.iter().map(|door| json!({"at": pair(&door.cell), "tick": door.tick, "isShared": door.is_shared})).collect::<Vec<_>>(),
        "starts": board.starts.iter().map(pair).collect::<Vec<_>>(),
        "goals": board.goals.iter().map(pair).collect::<Vec<_>>(),
        "sources": board.sources.iter().map(pair).collect::<Vec<_>>(),
        "nearest": board.nearest.as_ref().map(pair),
        "symbols": {
            "door": mark(Symbol::Door), "opened": mark(Symbol::Opened), "shared": mark(Symbol::Shared),
            "source": mark(Symbol::Source), "start": mark(Symbol::Start), "goal": mark(Symbol::Goal), "nearest": mark(Symbol::Nearest),
        },
        "people": (0..ink::PEOPLE.len()).map(|person| mark(Symbol::Person(person))).collect::<Vec<_>>(),
    })
}

fn shape(shape: &Shape) -> Value {
    match shape {
        Shape::Polygon(points, ink) => {
            json!({"kind": "polygon", "points": points, "size": 0, "ink": ink.name})
        }
        Shape::Stroke(points, width, ink) => {
            json!({"kind": "stroke", "points": points, "size": width, "ink": ink.name})
        }
        Shape::Disc(centre, radius, ink) => {
            json!({"kind": "disc", "points": [centre], "size": radius, "ink": ink.name})
        }
        Shape::Text(text, _, height, ink) => {
            json!({"kind": "text", "points": [[0, 0]], "size": height, "ink": ink.name, "text": text})
        }
    }
}
