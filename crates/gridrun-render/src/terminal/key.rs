//! The key below a board in characters.

use super::characters::{SEVERAL_PEOPLE, STROKES, StyledChar};
use crate::board::Board;
use crate::key::{self, KeyEntry};
use crate::symbol::Symbol;

const ENTRY_GAP: &str = "   ";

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
    entries.extend(board.scale_note());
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
