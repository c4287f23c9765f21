//! One tick as characters. Colour only repeats what they say.

use crossterm::style::Color;
use gridrun::Cell;

use crate::Replay;
use crate::board::{Board, so_far};
use crate::legend::Symbol;
use crate::replay::line;

/// The largest board through a pipe, in tiles.
const PLAIN_SIDE: usize = 100;
const PEOPLE: [u8; 8] = [208, 33, 36, 175, 245, 99, 142, 161];

/// A character, and its colour of the 256.
pub type Glyph = (char, Option<Color>);

/// The last tick, with its legend, as plain text.
pub fn plain(replay: &Replay<'_>) -> String {
    let board = Board::new(replay, |rows, cols| rows.max(cols) <= PLAIN_SIDE);
    let gap = if board.cols <= PLAIN_SIDE / 2 {
        " "
    } else {
        ""
    };
    let row = |glyphs: &Vec<Glyph>| {
        glyphs
            .iter()
            .map(|glyph| format!("{}{gap}", glyph.0))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    let rows: Vec<String> = glyphs(&board, replay.last_tick, false)
        .iter()
        .map(row)
        .collect();
    let legend = legend(&board, 96, |character| {
        rows.iter().any(|row| row.contains(character))
    });
    format!("{}\n\n{}\n", rows.join("\n"), legend.join("\n"))
}

fn glyph(symbol: Symbol) -> Glyph {
    let (character, colour) = match symbol {
        Symbol::Wall => ('#', 244),
        Symbol::Door => ('+', 179),
        Symbol::Opened => ('=', 172),
        Symbol::Shared => ('%', 220),
        Symbol::Source => ('*', 39),
        Symbol::Flooded => ('~', 39),
        Symbol::Reached => (':', 178),
        Symbol::Start => ('S', PEOPLE[0]),
        Symbol::Person(person) => (char::from(b'1' + person as u8), PEOPLE[person]),
        Symbol::Route => ('o', PEOPLE[0]),
        Symbol::Goal => ('G', 36),
        Symbol::Nearest => ('X', 161),
    };
    (character, Some(Color::AnsiValue(colour)))
}

fn trail_letter(person: usize) -> char {
    char::from(b'a' + person as u8)
}

/// The legend of the characters that are shown, in lines of at most `width` characters.
pub fn legend(board: &Board<'_>, width: usize, is_shown: impl Fn(char) -> bool) -> Vec<String> {
    let entry = |(symbol, label): (Symbol, String)| match symbol {
        Symbol::Person(person) => format!("{}{} {label}", glyph(symbol).0, trail_letter(person)),
        Symbol::Route if board.replay.question.dash() > 1 => format!("--o {label}"),
        _ => format!("{} {label}", glyph(symbol).0),
    };
    let together = (board.tracks.len() > 1 && is_shown('&')).then(|| "& several people".to_owned());
    let mut lines: Vec<String> = Vec::new();
    let appears = |&(symbol, _): &(Symbol, String)| {
        is_shown(glyph(symbol).0) || (symbol == Symbol::Route && "-|/\\".chars().any(&is_shown))
    };
    for entry in board
        .legend()
        .into_iter()
        .filter(appears)
        .map(entry)
        .chain(together)
        .chain(board.scale_note())
    {
        match lines.last_mut() {
            Some(line) if line.len() + 3 + entry.len() <= width => *line += &format!("   {entry}"),
            _ => lines.push(entry),
        }
    }
    lines
}

/// The board's rows at `tick`. With `heads`, an `@` shows where each runner is.
pub fn glyphs(board: &Board<'_>, tick: u64, heads: bool) -> Vec<Vec<Glyph>> {
    let margin = board.margin();
    let mut rows = vec![vec![(' ', None); board.cols + 2 * margin]; board.rows + 2 * margin];
    let mut put = |at: Cell, glyph: Glyph| {
        let place = &mut rows[(at.row + margin as i64) as usize][(at.col + margin as i64) as usize];
        let is_trail = |glyph: Glyph| matches!(glyph.0, 'a'..='h' | '&');
        *place = if is_trail(*place) && is_trail(glyph) && *place != glyph {
            ('&', None)
        } else {
            glyph
        };
    };
    for (at, tile) in board.positions() {
        let symbol = match () {
            _ if tile.walls >= 144 => Some(Symbol::Wall),
            _ if tile.doors >= 128 => Some(Symbol::Door),
            // Where the runner could get says more, at the end, than that the hazard followed.
            _ if board.is_reached(tile, tick) && (!heads || tile.flood > tick) => {
                Some(Symbol::Reached)
            }
            _ => (tile.flood <= tick).then_some(Symbol::Flooded),
        };
        put(at, symbol.map_or(('.', None), glyph));
    }
    for (person, stops) in &board.tracks {
        let colour = glyph(Symbol::Person(*person)).1;
        for ends in so_far(stops, tick).windows(2) {
            let (from, to) = (ends[0].at, ends[1].at);
            let stroke = match ((to.row - from.row).signum(), (to.col - from.col).signum()) {
                (0, _) => '-',
                (_, 0) => '|',
                (down, across) => {
                    if down == across {
                        '\\'
                    } else {
                        '/'
                    }
                }
            };
            for at in line(from, to) {
                let character = if at == to {
                    glyph(Symbol::Route).0
                } else {
                    stroke
                };
                put(
                    at,
                    (
                        if board.replay.question.is_rescue() {
                            trail_letter(*person)
                        } else {
                            character
                        },
                        colour,
                    ),
                );
            }
        }
    }
    for door in board.doors.iter().filter(|door| door.tick <= tick) {
        put(door.cell, glyph(door.symbol()));
    }
    board
        .sources
        .iter()
        .for_each(|&at| put(at, glyph(Symbol::Source)));
    board
        .goals
        .iter()
        .for_each(|&at| put(at, glyph(Symbol::Goal)));
    board
        .nearest
        .iter()
        .filter(|_| tick == board.replay.last_tick)
        .for_each(|&at| put(at, glyph(Symbol::Nearest)));
    for (person, &at) in board.starts.iter().enumerate() {
        put(at, glyph(board.start_symbol(person)));
    }
    for (person, stops) in board.tracks.iter().filter(|_| heads && tick > 0) {
        let head = so_far(stops, tick)
            .last()
            .filter(|stop| board.nearest != Some(stop.at) || tick < board.replay.last_tick);
        head.into_iter()
            .for_each(|stop| put(stop.at, ('@', glyph(Symbol::Person(*person)).1)));
    }
    rows
}
