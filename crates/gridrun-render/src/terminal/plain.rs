use super::text_board::{self, Moment};
use super::{key, table};
use crate::Replay;
use crate::board::Board;

// In characters.
const LONGEST_SIDE: usize = 100;
const KEY_WIDTH: usize = 96;

/// The last tick, with its key, as plain text.
pub fn plain(replay: &Replay<'_>) -> String {
    if let Some((measure, _)) = replay.field {
        return table::draw(replay, measure, LONGEST_SIDE);
    }
    let board = Board::new(replay, |rows, cols| rows.max(cols) <= LONGEST_SIDE);
    let moment = Moment {
        time: replay.clock.end,
        is_animated: false,
    };
    let is_spaced = 2 * board.cols <= LONGEST_SIDE;
    let mut picture = String::new();
    for row in text_board::draw(&board, moment, is_spaced) {
        let line: String = row.iter().map(|styled| styled.character).collect();
        picture.push_str(line.trim_end());
        picture.push('\n');
    }
    let key = key::lines(&board, KEY_WIDTH, Some((&picture, moment.time)));
    format!("{picture}\n{}\n", key.join("\n"))
}
