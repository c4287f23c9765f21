//! The slow path: one row as people save it, or an error that says what is wrong with it.

use gridrun::{Alphabet, Cell, Terrain};

use super::{GridFormat, GridReader};
use crate::error::{ReadError, ReadErrorKind, Remedy, Result, counted};
use crate::line::{Line, is_blank};
use crate::{Glyph, Input, Legend, Text, text};

/// The number of cells in the input's next row, and that row's line.
pub fn width_of(input: &mut Input<'_>, legend: &Legend) -> Result<Option<(usize, Line<'static>)>> {
    let Some(line) = input.peek_line(|character| legend.has(character))? else {
        return Ok(None);
    };
    let width = cells(trimmed(&line.text, legend), legend).count();
    Ok(Some((width, line.into_owned())))
}

fn is_padding(character: char, legend: &Legend) -> bool {
    is_blank(character) && !legend.has(character)
}

fn trimmed<'a>(text: &'a str, legend: &Legend) -> &'a str {
    text.trim_matches(|character| is_padding(character, legend))
}

/// Each cell's offset in the row, and its character. Spaces are skipped only if they stand between
/// all cells: a lone one is more likely a cell that went missing.
fn cells(row: &str, legend: &Legend) -> impl Iterator<Item = (usize, char)> {
    let mut words = row.split(|character| is_padding(character, legend));
    let is_spaced = words.all(|word| word.chars().nth(1).is_none());
    let is_skipped = move |character: char| is_spaced && is_padding(character, legend);
    row.char_indices()
        .filter(move |&(_, character)| !is_skipped(character))
}

/// For rows in which each cell is its [`Terrain`] as a byte.
pub fn terrain_alphabet(has_doors: bool) -> Alphabet {
    // A map with doors takes twice the memory, so they are left out where there can be none.
    let terrains: &[Terrain] = match has_doors {
        true => &[Terrain::Floor, Terrain::Wall, Terrain::Door],
        false => &[Terrain::Floor, Terrain::Wall],
    };
    Alphabet::new(terrains.iter().map(|&terrain| (terrain as u8, terrain)))
}

impl GridReader<'_> {
    /// False at the end of the input.
    pub(super) fn read_any_row(&mut self, input: &mut Input<'_>) -> Result<bool> {
        let legend = self.format.legend;
        let Some(line) = input.peek_line(|character| legend.has(character))? else {
            return Ok(false);
        };
        let row = trimmed(&line.text, legend);
        if !self.read_trimmed_row(row.as_bytes())? {
            self.read_cell_by_cell(&line, row)?;
            // Later rows are probably in lower case too, and this keeps them on the fast path.
            if row.bytes().any(|byte| byte.is_ascii_lowercase()) {
                self.alphabet = legend.alphabet_in_either_case();
            }
        }
        let size = line.size;
        input.consume(size, 1);
        Ok(true)
    }

    /// `row` is a slice of `line`.
    fn read_cell_by_cell(&mut self, line: &Line<'_>, row: &str) -> Result<()> {
        let GridFormat { legend, cols, .. } = *self.format;
        let place = |offset: usize| line.place_of(&row[offset..]);
        let mut terrains = Vec::new();
        for (col, (offset, character)) in cells(row, legend).enumerate() {
            let Some(glyph) = legend.glyph(character) else {
                return Err(self.unknown_character(line, character).at(place(offset)));
            };
            let cell = Cell::from((self.row, col));
            if glyph.is_mark() && !self.marks.admit(&[(cell, glyph)]) {
                return Err(self.marks.one_too_many(glyph, character).at(place(offset)));
            }
            terrains.push(glyph.terrain() as u8);
        }
        if terrains.len() != cols {
            let offset = match cells(row, legend).nth(cols) {
                Some((first_extra, _)) => first_extra,
                None => row.len(),
            };
            return Err(self
                .format
                .wrong_length(self.row, terrains.len())
                .at(place(offset)));
        }
        let rows = self.row..self.row + 1;
        let has_doors = legend.character(Glyph::Door).is_some();
        self.builder
            .write(rows, &terrains, cols, &terrain_alphabet(has_doors))?;
        if let Some(costs) = &mut self.costs {
            crate::memory::reserve(costs, cols)?;
            costs.extend(cells(row, legend).map(|(_, character)| legend.cost(character)));
        }
        self.row += 1;
        Ok(())
    }

    fn unknown_character(&self, line: &Line<'_>, character: char) -> ReadError {
        let code = u32::from(character);
        let message = match character {
            ' ' => text!("a space inside a row", "행 중간에 공백이 있습니다"),
            '!'..='~' => text!(
                "unknown character `{character}`",
                "알 수 없는 문자 `{character}`"
            ),
            _ => text!(
                "unknown character `{character}` (U+{code:04X})",
                "알 수 없는 문자 `{character}` (U+{code:04X})"
            ),
        };
        let error = ReadError::new(message).of_kind(ReadErrorKind::Character);
        let is_numbers =
            line.words().count() > 1 && line.words().all(|word| word.parse::<u64>().is_ok());
        if let Some(rows) = self.format.rows
            && self.row > 0
            && is_numbers
        {
            let count = self.row;
            let read = counted(count, "row");
            return error.hint(text!(
                "the grid seems to stop after {read}, but its header says {rows}",
                "격자가 {count}행에서 끝난 것 같은데, 첫 줄에는 {rows}행이라고 되어 있습니다"
            ));
        }
        if character == '…' {
            return error.hint(text!(
                "an editor has probably replaced three dots by an ellipsis",
                "편집기가 점 세 개를 말줄임표로 바꾼 것 같습니다"
            ));
        }
        let cells = Text::from_fn(|locale| self.format.legend.describe(locale));
        let error = error.hint(text!(
            "the cells are {cells}",
            "쓸 수 있는 칸: {cells}",
            cells
        ));
        // Only a text map has no header, and only its characters can be chosen.
        if self.format.rows.is_some() {
            return error;
        }
        let error = error.remedy(Remedy::GiveLegend);
        let may_be_key = match self.format.legend.has_keys() {
            true => character.is_alphabetic(),
            false => "abcABC".contains(character),
        };
        match may_be_key {
            true => error.hint(text!(
                "if it is a key or a lock, the legend has to list it, as in key=abc,lock=ABC",
                "열쇠나 자물쇠라면 key=abc,lock=ABC처럼 범례에 적어야 합니다"
            )),
            false => error,
        }
    }
}
