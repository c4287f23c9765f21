//! Rows of characters to a map and its marks.
//!
//! Clean rows go straight into the bit planes, a band at a time. A row that is anything else goes
//! to the tolerant reader, which alone decides what it means or what is wrong with it.

mod clean;
mod tolerant;

use gridrun::internal::Canvas;
use gridrun::{Cell, Map};

use crate::error::{Place, ReadError, Result, counted};
use crate::{Glyph, Input, Legend};

/// What is known of a grid before it is read.
pub struct Shape<'a> {
    /// `None` for a grid that runs to the end of the input.
    pub rows: Option<usize>,
    /// The cells in each row.
    pub cols: usize,
    /// Where the size was stated.
    pub header: Place,
    /// What the characters mean.
    pub legend: &'a Legend,
    /// Glyphs that must stand exactly this many times.
    pub quotas: &'a [(Glyph, usize)],
}

/// A grid that has been read.
pub struct Grid {
    /// Its terrain.
    pub map: Map,
    /// In reading order.
    marks: Vec<(Cell, Glyph)>,
}

impl Grid {
    /// Where a mark stands, in reading order.
    pub fn cells_of(&self, glyph: Glyph) -> Vec<Cell> {
        self.marks
            .iter()
            .filter(|mark| mark.1 == glyph)
            .map(|mark| mark.0)
            .collect()
    }
}

struct Reader<'a> {
    shape: &'a Shape<'a>,
    canvas: Canvas,
    /// The rows read.
    row: usize,
    marks: Vec<(Cell, Glyph)>,
    /// For each quota, how many more may come.
    allowed: Vec<usize>,
}

impl Reader<'_> {
    /// Takes all of the marks, or none if that would pass a quota.
    fn admit(&mut self, marks: &[(Cell, Glyph)]) -> bool {
        let count = |glyph: Glyph| marks.iter().filter(|mark| mark.1 == glyph).count();
        let left = self
            .shape
            .quotas
            .iter()
            .zip(&self.allowed)
            .map(|(quota, left)| left.checked_sub(count(quota.0)));
        let Some(left) = left.collect() else {
            return false;
        };
        self.allowed = left;
        self.marks.extend_from_slice(marks);
        true
    }
}

/// Reads a grid that begins at the input's next line.
pub fn read(input: &mut Input<'_>, shape: &Shape<'_>) -> Result<Grid> {
    let at_header = |error: gridrun::Error| ReadError::from(error).at(shape.header.clone());
    let has_doors = shape.legend.character(Glyph::Door).is_some();
    let most_rows = shape
        .rows
        .unwrap_or(Map::MAX_CELLS as usize / shape.cols.max(1));
    let canvas = Canvas::new(most_rows, shape.cols, has_doors).map_err(at_header)?;
    let allowed = shape.quotas.iter().map(|quota| quota.1).collect();
    let mut reader = Reader {
        shape,
        canvas,
        row: 0,
        marks: Vec::new(),
        allowed,
    };
    reader.read_file_in_parallel(input)?;
    while reader.row < most_rows {
        if !reader.read_clean_rows(input, most_rows)? && !reader.read_any_row(input)? {
            break;
        }
    }
    match shape.rows {
        Some(rows) if reader.row < rows => {
            let promise = format!(
                "the header on line {} promises {} of {}",
                shape.header.line,
                counted(rows, "row"),
                counted(shape.cols, "cell")
            );
            return Err(input
                .stops_early(&format!("row {} of {rows}", reader.row + 1))
                .hint(promise));
        }
        Some(_) => (),
        None => reader
            .canvas
            .set_rows(reader.row + usize::from(input.next_line()?.is_some()))
            .map_err(at_header)?,
    }
    if let Some((&(glyph, count), left)) = shape
        .quotas
        .iter()
        .zip(&reader.allowed)
        .find(|(_, left)| **left > 0)
    {
        let character = shape.legend.character(glyph).unwrap_or('?');
        let message = match count {
            1 => format!(
                "the grid under this header has no {} `{character}`",
                glyph.name()
            ),
            _ => {
                format!(
                    "the grid under this header needs {count} of `{character}`, and has {}",
                    count - left
                )
            }
        };
        return Err(ReadError::new(message).at(shape.header.clone()));
    }
    Ok(Grid {
        map: reader.canvas.finish()?,
        marks: reader.marks,
    })
}

pub use tolerant::width_of;
