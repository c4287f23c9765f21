//! One moment of a board, in characters.

use std::collections::BTreeMap;

use gridrun::Cell;

use super::characters::{BLANK, SEVERAL_PEOPLE, StyledChar};
use crate::board::{Board, GROWN_WALL, Tile, Track};
use crate::colours::{Ratio, WHOLE};
use crate::replay::{Gait, Sign};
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

/// A space between tiles makes them about square. Barriers stand in those spaces, and so force them.
pub fn draw(board: &Board<'_>, moment: Moment, is_spaced: bool) -> Vec<Vec<StyledChar>> {
    let mut text = TextBoard::blank(board);
    for (at, tile) in board.tiles_with_positions() {
        text.put(at, text.ground(at, &tile, moment));
    }
    text.put_body(moment.time);
    for track in &board.tracks {
        text.put_track(track, moment.time);
    }
    text.put_signs(moment.time);
    text.put_symbols(moment.time);
    if moment.is_animated && moment.time > board.replay.clock.start {
        text.put_heads(moment.time);
    }
    match is_spaced || barriers(&board.signs).next().is_some() {
        true => text.spaced(),
        false => text.rows,
    }
}

/// The columns and the lines that barriers add to a board of this width, whose tiles are cells.
#[cfg(feature = "terminal")]
pub fn room_for_barriers(signs: &[Sign], cols: usize) -> (usize, usize) {
    let gaps = barriers(signs).next().map_or(0, |_| cols - 1);
    let lines = barriers(signs).map(|(_, line, _)| line);
    let between_rows: std::collections::BTreeSet<i64> =
        lines.filter(|line| line % 2 == 1).collect();
    (gaps, between_rows.len())
}

/// Each with its line and column, where every tile has an even one of both.
fn barriers(signs: &[Sign]) -> impl Iterator<Item = (Symbol, i64, i64)> {
    signs.iter().filter_map(|sign| {
        let (down, across) = sign.symbol.side()?.step();
        Some((
            sign.symbol,
            2 * sign.at.row + down,
            2 * sign.at.col + across,
        ))
    })
}

/// Whether each tile shows its cost as the digit that a contest's input has.
pub fn shows_digits(board: &Board<'_>) -> bool {
    board.replay.notation.is_some() && board.replay.map.has_costs() && board.scale.tile_side == 1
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

    fn ground(&self, at: Cell, tile: &Tile, moment: Moment) -> StyledChar {
        let is_closed = tile.is_closed(moment.time);
        // In a single picture, where the runner could get says more than that the hazard followed.
        let hides_reach = is_closed && moment.is_animated;
        let is_grown = tile.wall_ratio == GROWN_WALL && self.board.tiles.has_grown_walls;
        let symbol = if is_grown && is_closed {
            Symbol::Closed
        } else if is_grown {
            Symbol::GrownWall
        } else if tile.wall_ratio >= LEAST_WALL_RATIO {
            Symbol::Wall
        } else if tile.door_ratio == WHOLE && is_closed {
            Symbol::ClosedDoor
        } else if tile.door_ratio >= LEAST_DOOR_RATIO {
            Symbol::Door
        } else if tile.is_reached(moment.time) && !hides_reach {
            Symbol::Reached
        } else if is_closed {
            Symbol::Closed
        } else if tile.is_trapped(moment.time) {
            Symbol::Trapped
        } else if shows_digits(self.board)
            && let Some(cost) = self.board.replay.map.cost(at)
        {
            return StyledChar::digit(cost, tile.shade);
        } else {
            Symbol::Cost(tile.shade)
        };
        StyledChar::of(symbol, self.board.replay)
    }

    fn put_track(&mut self, track: &Track, time: f64) {
        for ends in track.until(time).windows(2) {
            let from = ends[0].at;
            let to = ends[1].at;
            for at in ends[1].cells_from(from) {
                if self.board.replay.question.is_rescue() {
                    self.put_footprint(at, track.person);
                } else if ends[1].gait != Gait::Walk {
                    self.put_symbol(at, Symbol::Leap);
                } else if at == to {
                    self.put_symbol(at, Symbol::Route);
                } else {
                    self.put(at, StyledChar::stroke(from, to));
                }
            }
        }
    }

    fn put_body(&mut self, time: f64) {
        let board = self.board;
        let Some(side) = board.body_side() else {
            return;
        };
        let corner = board.tracks[0].place_at(time);
        for row in (corner.row..board.rows as i64).take(side) {
            for col in (corner.col..board.cols as i64).take(side) {
                self.put_symbol(Cell::new(row, col), Symbol::Body);
            }
        }
    }

    fn put_signs(&mut self, time: f64) {
        let board = self.board;
        for sign in board.signs.iter().filter(|sign| sign.is_shown(time)) {
            let is_hidden = match sign.symbol {
                // That says less than the route or the flood.
                Symbol::Closable => !self.slot(sign.at).is_bare_ground(),
                symbol => symbol.side().is_some(),
            };
            if !is_hidden {
                self.put_symbol(sign.at, sign.symbol);
            }
        }
    }

    /// With a gap between the tiles of a row, and a line between two rows if a barrier needs it.
    fn spaced(self) -> Vec<Vec<StyledChar>> {
        let offset = 2 * self.board.margin() as i64;
        let width = 2 * self.rows[0].len() - 1;
        let mut lines = BTreeMap::new();
        for (row, line) in self.rows.iter().zip((-offset..).step_by(2)) {
            let spaced = row.iter().flat_map(|&tile| [tile, BLANK]).take(width);
            lines.insert(line, spaced.collect());
        }
        for (symbol, line, column) in barriers(&self.board.signs) {
            let line = lines.entry(line).or_insert_with(|| vec![BLANK; width]);
            line[(column + offset) as usize] = StyledChar::of(symbol, self.board.replay);
        }
        lines.into_values().collect()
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
            self.put_symbol(door.at, door.symbol());
        }
        for &source in &board.sources {
            self.put_symbol(source, Symbol::Source);
        }
        for &goal in &board.goals {
            self.put_symbol(goal, board.goal_symbol(goal, time));
        }
        if let Some(nearest) = board.nearest_at(time) {
            self.put_symbol(nearest, Symbol::Nearest);
        }
        let regions = board
            .replay
            .notation
            .iter()
            .flat_map(|notation| &notation.regions);
        for (person, region) in regions.enumerate() {
            for at in board.scale.tiles_of(region) {
                self.put_symbol(at, Symbol::Person(person));
            }
        }
        for (index, &start) in board.starts.iter().enumerate() {
            self.put_symbol(start, board.start_symbol(index));
        }
    }

    fn put_heads(&mut self, time: f64) {
        let board = self.board;
        for track in &board.tracks {
            let head = track.place_at(time);
            if board.nearest_at(time) != Some(head) {
                self.put(head, StyledChar::head(track.person, board.replay));
            }
        }
    }

    fn put_symbol(&mut self, at: Cell, symbol: Symbol) {
        self.put(at, StyledChar::of(symbol, self.board.replay));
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
