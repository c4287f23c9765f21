//! The key below a board in characters.

use gridrun::{Cell, Terrain};

use super::characters::{SEVERAL_PEOPLE, STROKES, StyledChar};
use crate::board::Board;
use crate::key::{self, KeyEntry};
use crate::symbol::Symbol;

const ENTRY_GAP: &str = "   ";
/// More than this are only counted, so that the key stays short.
const MOST_DOOR_NOTES: usize = 3;

/// The key to the characters that are shown, in lines of at most `width` characters.
pub fn lines(board: &Board<'_>, width: usize, is_shown: impl Fn(char) -> bool) -> Vec<String> {
    let mut entries = Vec::new();
    for KeyEntry { symbol, label } in key::entries(board) {
        let character = StyledChar::of(symbol).character;
        let has_stroke = symbol == Symbol::Route && STROKES.into_iter().any(&is_shown);
        if is_shown(character) || has_stroke {
            entries.push(format!("{} {label}", sample(board, symbol)));
        }
    }
    let several = SEVERAL_PEOPLE.character;
    if board.tracks.len() > 1 && is_shown(several) {
        entries.push(format!("{several} several people"));
    }
    entries.extend(board.start_note());
    match board.scale_note() {
        Some(note) => entries.push(note),
        None => entries.extend(hidden_door_notes(board)),
    }
    wrap(entries, width)
}

/// How the symbol looks on the board.
fn sample(board: &Board<'_>, symbol: Symbol) -> String {
    let character = StyledChar::of(symbol).character;
    match symbol {
        Symbol::Person(person) => {
            let footprint = StyledChar::footprint(person).character;
            format!("{character}{footprint}")
        }
        Symbol::Route if board.replay.has_dash() => format!("--{character}"),
        _ => character.to_string(),
    }
}

/// A cell has room for one character, so a door under a start or a goal is told in words.
/// For a board whose tiles are cells.
fn hidden_door_notes(board: &Board<'_>) -> Vec<String> {
    let mut ends: Vec<(Symbol, Cell)> = Vec::new();
    for (index, &start) in board.starts.iter().enumerate() {
        ends.push((board.start_symbol(index), start));
    }
    for &goal in &board.goals {
        ends.push((Symbol::Goal, goal));
    }
    let mut notes = Vec::new();
    for (symbol, cell) in ends {
        if board.replay.map.get(cell) == Some(Terrain::Door) {
            let character = StyledChar::of(symbol).character;
            notes.push(format!("{character} at {cell} is in a door"));
        }
    }
    if notes.len() > MOST_DOOR_NOTES {
        return vec![format!("{} starts or goals are in doors", notes.len())];
    }
    notes
}

fn wrap(entries: Vec<String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.len() + ENTRY_GAP.len() + entry.len() <= width => {
                line.push_str(ENTRY_GAP);
                line.push_str(&entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}
