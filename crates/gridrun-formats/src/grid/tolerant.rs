//! The slow path: one row as people save it, or an error that says what is wrong with it.

use gridrun::Cell;

use super::{Reader, Shape};
use crate::error::{Fault, ReadError, Result, counted};
use crate::line::{Line, is_blank};
use crate::{Input, Legend};

/// The number of cells in the input's next row, and that row's line.
pub fn width_of(input: &mut Input<'_>, legend: &Legend) -> Result<Option<(usize, Line<'static>)>> {
    let line = input.peek_line(|character| legend.glyph(character).is_some())?;
    Ok(line.map(|line| {
        (
            cells(trimmed(&line.text, legend), legend).count(),
            line.into_owned(),
        )
    }))
}

fn is_padding(character: char, legend: &Legend) -> bool {
    is_blank(character) && legend.glyph(character).is_none()
}

fn trimmed<'a>(text: &'a str, legend: &Legend) -> &'a str {
    text.trim_matches(|character| is_padding(character, legend))
}

/// Each cell's character, and the row from there on. Spaces are skipped only if they stand
/// between all cells: a lone one is more likely a cell that went missing.
fn cells<'a>(row: &'a str, legend: &'a Legend) -> impl Iterator<Item = (char, &'a str)> {
    let is_spaced = row
        .split(|character| is_padding(character, legend))
        .all(|word| word.chars().nth(1).is_none());
    let all = row
        .char_indices()
        .map(move |(offset, character)| (character, &row[offset..]));
    all.filter(move |&(character, _)| !(is_spaced && is_padding(character, legend)))
}

impl Reader<'_> {
    /// False at the end of the input.
    pub(super) fn read_any_row(&mut self, input: &mut Input<'_>) -> Result<bool> {
        let legend = self.shape.legend;
        let Some(line) = input.peek_line(|character| legend.glyph(character).is_some())? else {
            return Ok(false);
        };
        let (row, size) = (trimmed(&line.text, legend), line.size);
        if !self.read_trimmed_row(row.as_bytes())? {
            self.read_cell_by_cell(&line, row)?;
        }
        input.consume(size, 1);
        Ok(true)
    }

    fn read_cell_by_cell(&mut self, line: &Line<'_>, row: &str) -> Result<()> {
        let Shape { legend, cols, .. } = *self.shape;
        let mut glyphs = Vec::new();
        for (character, rest) in cells(row, legend) {
            let glyph = legend
                .glyph(character)
                .ok_or_else(|| self.unknown(line, character, rest))?;
            if glyph.is_mark()
                && !self.admit(&[(Cell::new(self.row as i64, glyphs.len() as i64), glyph)])
            {
                return Err(self.one_too_many(glyph, character).at(line.place_of(rest)));
            }
            glyphs.push(glyph);
        }
        if glyphs.len() != cols {
            let fault = cells(row, legend)
                .nth(cols)
                .map_or(&row[row.len()..], |cell| cell.1);
            return Err(self.wrong_length(glyphs.len()).at(line.place_of(fault)));
        }
        for mut band in self.canvas.bands(self.row..self.row + 1)? {
            glyphs
                .iter()
                .enumerate()
                .for_each(|(col, glyph)| band.set(self.row, col, glyph.terrain()));
        }
        self.row += 1;
        Ok(())
    }

    fn unknown(&self, line: &Line<'_>, character: char, rest: &str) -> ReadError {
        let shown = match character {
            ' ' => "a space inside a row".to_owned(),
            '!'..='~' => format!("unknown character `{character}`"),
            _ => format!(
                "unknown character `{character}` (U+{:04X})",
                u32::from(character)
            ),
        };
        let error = ReadError::new(shown)
            .at(line.place_of(rest))
            .of_kind(Fault::Character);
        match self.shape.rows {
            Some(rows)
                if self.row > 0
                    && line.words().count() > 1
                    && line.words().all(|word| word.parse::<u64>().is_ok()) =>
            {
                error.hint(format!(
                    "the grid seems to stop after {}, but its header says {rows}",
                    counted(self.row, "row")
                ))
            }
            _ if character == '…' => {
                error.hint("an editor has probably replaced three dots by an ellipsis")
            }
            Some(_) => error.hint(format!("the cells are {}", self.shape.legend.describe())),
            None => error.hint(format!(
                "the cells are {}; --legend gives others",
                self.shape.legend.describe()
            )),
        }
    }

    fn one_too_many(&self, glyph: crate::Glyph, character: char) -> ReadError {
        let earlier = self.marks.iter().filter(|mark| mark.1 == glyph);
        let places: Vec<String> = earlier
            .map(|(cell, _)| format!("row {}, column {}", cell.row + 1, cell.col + 1))
            .collect();
        let ordinal = if places.len() == 1 { "second" } else { "third" };
        ReadError::new(format!("a {ordinal} {} `{character}`", glyph.name())).hint(format!(
            "the grid already has one in {}",
            places.join(" and one in ")
        ))
    }

    fn wrong_length(&self, length: usize) -> ReadError {
        let Shape { rows, cols, .. } = *self.shape;
        let (fault, source) = (
            if length < cols { "short" } else { "long" },
            if rows.is_some() {
                "the header says"
            } else {
                "the first row has"
            },
        );
        let error = ReadError::new(format!(
            "row {} is too {fault}: it has {}, but {source} {cols}",
            self.row + 1,
            counted(length, "cell")
        ));
        match rows {
            Some(rows) if self.row == 0 && rows == length => {
                error.hint("rows and columns are probably swapped in the header")
            }
            Some(rows) if self.row == 0 && length < cols => error.hint(format!(
                "the header promises {rows} x {cols} cells, more than the rows hold"
            )),
            _ => error,
        }
    }
}
