use super::tile::{Tile, WINDOW};
use crate::bits::Layout;
use crate::machine::prefetch;

const NUMBERS_PER_CACHE_LINE: usize = 8;

/// Fetches the next tile's rows into the cache, a little at a time, while this one is settled. Its
/// rows lie too far apart for the processor to foresee them.
pub struct Lookahead<'a> {
    tables: [&'a [f64]; 2],
    pitch: usize,
    next_row: usize,
    /// One for each row of each table.
    turns_left: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(layout: Layout, tile: Option<Tile>, tables: [&'a [f64]; 2]) -> Self {
        let mut lookahead = Self {
            tables,
            pitch: layout.cols,
            next_row: 0,
            turns_left: 0,
        };
        if let Some(tile) = tile {
            let (rows, cols) = tile.on_map(layout);
            lookahead.next_row = layout.index(tile.cell(rows.start, cols.start));
            lookahead.turns_left = rows.len() * tables.len();
        }
        lookahead
    }

    /// Fetches what is left.
    pub fn finish(mut self) {
        while self.turns_left > 0 {
            self.advance();
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        if self.turns_left == 0 {
            return;
        }
        self.turns_left -= 1;
        let table = self.turns_left % self.tables.len();
        for col in (0..=WINDOW).step_by(NUMBERS_PER_CACHE_LINE) {
            prefetch(self.tables[table], self.next_row + col);
        }
        if table == 0 {
            self.next_row += self.pitch;
        }
    }
}
