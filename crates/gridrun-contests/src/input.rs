//! How a problem's input is written.

use gridrun_formats::Glyph;

/// The parts of an input. Each case is a header, a grid, and perhaps a line of end points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputFormat {
    /// How many cases there are.
    pub cases: Repeat,
    /// The numbers on a case's first line, in order.
    pub header: &'static [HeaderNumber],
    /// The grid's characters. The first is the plainest cell.
    pub glyphs: &'static [(char, Glyph)],
    /// Where the starts and the goal come from.
    pub ends: Ends,
}

/// How an input tells its number of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// There is always one.
    Once,
    /// The first line counts them.
    Counted,
}

/// A number of a case's header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderNumber {
    /// The grid's height.
    Rows,
    /// The grid's width.
    Cols,
    /// What the rules call [`Amount::K`](crate::Amount::K).
    K,
}

/// Where a problem's starts and goal come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Marks in the grid: this many starts, and one goal if there is a character for it.
    Marked(usize),
    /// `r1 c1 r2 c2`, counted from 1, above the grid.
    BeforeGrid,
    /// The same, under the grid.
    AfterGrid,
    /// The top left and the bottom right cell.
    Corners,
    /// Each [`Glyph::Region`] is a person.
    Regions,
}

impl InputFormat {
    /// Whether one input can hold several cases.
    pub fn has_many_cases(&self) -> bool {
        self.cases != Repeat::Once
    }

    /// The character for a glyph, if the problem has one.
    pub fn character(&self, glyph: Glyph) -> Option<char> {
        let &(character, _) = self.glyphs.iter().find(|(_, other)| *other == glyph)?;
        Some(character)
    }
}

impl HeaderNumber {
    /// Its name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::K => "K",
        }
    }
}
