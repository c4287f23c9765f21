//! Rows of single digits with nothing between them, as puzzles give costs.

use super::size::ragged;
use super::{Table, Values};
use crate::Input;
use crate::error::{ReadError, Result};
use crate::line::is_blank;
use crate::text;

pub fn read(input: &mut Input<'_>) -> Result<Table> {
    let mut digits = Vec::new();
    let mut rows = 0;
    let mut cols = 0;
    while let Some(line) = input.peek_line(|_| false)? {
        let row = line.text.trim_matches(is_blank);
        let is_other = |character: char| !character.is_ascii_digit();
        if let Some((_, other)) = row.match_indices(is_other).next() {
            let error = ReadError::new(text!(
                "`{other}` is not a digit",
                "숫자가 아닙니다: `{other}`"
            ))
            .hint(text!(
                "the first row is only digits, so each digit is a cell",
                "첫 행에 숫자만 있어서 숫자 하나를 한 칸으로 읽었습니다"
            ));
            return Err(error.at(line.place_of(other)));
        }
        if rows == 0 {
            cols = row.len();
        }
        if row.len() != cols {
            let place = line.place_of(&row[cols.min(row.len())..]);
            return Err(ragged(row.len(), cols).at(place));
        }
        digits.extend(row.bytes().map(|digit| digit - b'0'));
        rows += 1;
        let size = line.size;
        input.consume(size, 1);
    }
    let values = Values::Bytes(digits);
    Ok(Table { rows, cols, values })
}
