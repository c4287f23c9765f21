//! One moment of a board, in characters.

use gridrun::Cell;

use super::characters::{BLANK, SEVERAL_PEOPLE, StyledChar};
use crate::board::{Board, Tile, Track};
use crate::colours::Ratio;
use crate::replay::cells_entered;
use crate::symbol::Symbol;

/// A tile shows as a wall or a door from these ratios on. Half walls is still a way through.
const LEAST_WALL_RATIO: Ratio = 144;
const LEAST_DOOR_RATIO: Ratio = 128;

/// A time, shown alone or as a frame of an animation.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f64,
    pub is_animated: bool,
}

pub fn draw(board: &Board<'_>, moment: Moment) -> Vec<Vec<StyledChar>> {
    let mut text = TextBoard::blank(board);
    for (at, tile) in board.tiles_with_positions() {
        text.put(at, ground(tile, moment));
    }
    for track in &board.tracks {
        text.put_track(track, moment.time);
    }
    text.put_symbols(moment.time);
    if moment.is_animated && moment.time > board.replay.clock.start {
        text.put_heads(moment.time);
    }
    text.rows
}

fn ground(tile: &Tile, moment: Moment) -> StyledChar {
    let is_closed = tile.is_closed(moment.time);
    // In a single picture, where the runner could get says more than that the hazard followed.
    let hides_reach = is_closed && moment.is_animated;
    if tile.wall_ratio >= LEAST_WALL_RATIO {
        StyledChar::of(Symbol::Wall)
    } else if tile.door_ratio >= LEAST_DOOR_RATIO {
        StyledChar::of(Symbol::Door)
    } else if tile.is_reached(moment.time) && !hides_reach {
        StyledChar::of(Symbol::Reached)
    } else if is_closed {
        StyledChar::of(Symbol::Closed)
    } else if tile.is_trapped(moment.time) {
        StyledChar::of(Symbol::Trapped)
    } else {
        StyledChar::of(Symbol::Cost(tile.shade))
    }
}

struct TextBoard<'a> {
    board: &'a Board<'a>,
    /// With the board's margin on each side.
    rows: Vec<Vec<StyledChar>>,
}

impl<'a> TextBoard<'a> {
    fn blank(board: &'a Board<'a>) -> Self {
        let both_margins = 2 * board.margin();
        let row = vec![BLANK; board.cols + both_margins];
        let rows = vec![row; board.rows + both_margins];
        Self { board, rows }
    }

    fn put_track(&mut self, track: &Track, time: f64) {
        for ends in track.until(time).windows(2) {
            let from = ends[0].at;
            let to = ends[1].at;
            for at in cells_entered(from, to) {
                if self.board.replay.question.is_rescue() {
                    self.put_footprint(at, track.person);
                } else if at == to {
                    self.put(at, StyledChar::of(Symbol::Route));
                } else {
                    self.put(at, StyledChar::stroke(from, to));
                }
            }
        }
    }

    fn put_footprint(&mut self, at: Cell, person: usize) {
        let footprint = StyledChar::footprint(person);
        let slot = self.slot(at);
        if slot.is_footprint() && *slot != footprint {
            *slot = SEVERAL_PEOPLE;
        } else {
            *slot = footprint;
        }
    }

    /// A later one hides an earlier one.
    fn put_symbols(&mut self, time: f64) {
        let board = self.board;
        for door in board.doors_open_at(time) {
            self.put(door.at, StyledChar::of(door.symbol()));
        }
        for &source in &board.sources {
            self.put(source, StyledChar::of(Symbol::Source));
        }
        for &goal in &board.goals {
            self.put(goal, StyledChar::of(Symbol::Goal));
        }
        if let Some(nearest) = board.nearest_at(time) {
            self.put(nearest, StyledChar::of(Symbol::Nearest));
        }
        for (index, &start) in board.starts.iter().enumerate() {
            self.put(start, StyledChar::of(board.start_symbol(index)));
        }
    }

    fn put_heads(&mut self, time: f64) {
        let board = self.board;
        for track in &board.tracks {
            let stops = track.until(time);
            let head = stops[stops.len() - 1].at;
            if board.nearest_at(time) != Some(head) {
                self.put(head, StyledChar::head(track.person));
            }
        }
    }

    fn put(&mut self, at: Cell, character: StyledChar) {
        *self.slot(at) = character;
    }

    fn slot(&mut self, at: Cell) -> &mut StyledChar {
        let margin = self.board.margin() as i64;
        let row = (at.row + margin) as usize;
        let col = (at.col + margin) as usize;
        &mut self.rows[row][col]
    }
}
