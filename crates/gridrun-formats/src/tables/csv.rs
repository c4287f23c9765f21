//! Rows of numbers with commas, semicolons, tabs or spaces between them.

use super::decimal_marks::DecimalMarks;
use super::size::ragged;
use super::{Size, Table, Values};
use crate::error::{ReadError, Result};
use crate::line::{Line, is_blank};
use crate::{Input, number, text};

#[derive(Default)]
struct Reader {
    /// `None` where spaces part the fields.
    delimiter: Option<char>,
    values: Vec<f64>,
    rows: usize,
    /// The fields of the first row, with the empty one after a delimiter at its end.
    cols: usize,
    decimal_marks: DecimalMarks,
    empty_fields: usize,
    /// The rows whose last column is empty or absent.
    open_rows: usize,
    /// The error for the first row that lacks the last column, should that column hold a value.
    short_row: Option<ReadError>,
}

pub fn read(input: &mut Input<'_>, wanted: Option<Size>) -> Result<Table> {
    let mut reader = Reader::default();
    loop {
        // Between tabs, a line of nothing else is a row of empty cells.
        let tabs_matter = reader.rows == 0 || reader.delimiter == Some('\t');
        let Some(line) = input.peek_line(|character| tabs_matter && character == '\t')? else {
            break;
        };
        if !is_remark(&line.text) {
            reader.read_row(&line)?;
        }
        let size = line.size;
        input.consume(size, 1);
    }
    if reader.rows == 0 {
        return Err(input.stops_early(&text!("the table's first row", "표의 첫 행")));
    }
    reader.finish(wanted)
}

/// A comment as NumPy writes it, or the line in which Excel names its delimiter.
fn is_remark(text: &str) -> bool {
    let text = text.trim_matches(is_blank);
    text == "#" || text.starts_with("# ") || text.starts_with("sep=")
}

fn delimiter_of(row: &str) -> Option<char> {
    let has_numbers_between_tabs = || {
        let is_cell = |field: &str| field.is_empty() || number::parse(field).is_some();
        let inner = row.trim_matches(is_blank);
        let has_tab = inner.contains('\t') || (row.contains('\t') && !inner.contains([',', ' ']));
        has_tab && (!row.contains(',') || fields(row, Some('\t')).all(is_cell))
    };
    if row.contains(';') {
        Some(';')
    } else if has_numbers_between_tabs() {
        Some('\t')
    } else {
        fields(row, Some(',')).nth(1).map(|_| ',')
    }
}

/// Slices of `row`, without their padding and quotes.
fn fields(row: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |character: char| {
        is_quoted ^= character == '"';
        let is_delimiter =
            delimiter.map_or_else(|| is_blank(character), |other| other == character);
        is_delimiter && !is_quoted
    };
    row.split(ends_field)
        .filter(move |field| delimiter.is_some() || !field.is_empty())
        .map(|field| field.trim_matches(|character| is_blank(character) || character == '"'))
}

impl Reader {
    fn read_row(&mut self, line: &Line<'_>) -> Result<()> {
        if self.rows == 0 {
            self.delimiter = delimiter_of(&line.text);
        }
        let start = self.values.len();
        let mut ends_empty = false;
        for field in fields(&line.text, self.delimiter) {
            ends_empty = field.is_empty();
            let value = self.value(field, line)?;
            self.values.push(value);
        }
        let length = self.values.len() - start;
        if self.rows == 0 {
            self.cols = length;
        }
        self.fit_row(length, ends_empty, line)?;
        self.rows += 1;
        self.values.resize(self.rows * self.cols, f64::NAN);
        Ok(())
    }

    fn value(&mut self, field: &str, line: &Line<'_>) -> Result<f64> {
        if field.is_empty() {
            self.empty_fields += 1;
            return Ok(f64::NAN);
        }
        let Some(value) = number::parse(field) else {
            return Err(self.not_a_number(field, line));
        };
        self.decimal_marks.note(field, line)?;
        Ok(value)
    }

    fn not_a_number(&self, field: &str, line: &Line<'_>) -> ReadError {
        const MOST_SHOWN: usize = 40;
        let shown: String = field.chars().take(MOST_SHOWN).collect();
        let has_number =
            fields(&line.text, self.delimiter).any(|field| number::parse(field).is_some());
        let hint = match self.rows == 0 && !has_number {
            true => text!(
                "a table holds only numbers; save it without a title or a header",
                "표에는 숫자만 있어야 합니다. 제목이나 머리글 없이 저장하세요"
            ),
            false => {
                text!(
                    "a cell is a plain number such as -1.5; one with no value is empty, `nan` or `inf`",
                    "칸에는 -1.5 같은 수만 씁니다. 값이 없는 칸은 비우거나 `nan`, `inf`로 쓰세요"
                )
            }
        };
        ReadError::new(text!(
            "`{shown}` is not a number",
            "숫자가 아닙니다: `{shown}`"
        ))
        .at(line.place_of(field))
        .hint(hint)
    }

    /// Checks the length of a row. It may differ from the first by a delimiter at the end.
    fn fit_row(&mut self, length: usize, ends_empty: bool, line: &Line<'_>) -> Result<()> {
        let (cols, delimiter) = (self.cols, self.delimiter);
        let error = || {
            let first_extra = fields(&line.text, delimiter).nth(cols);
            let end = &line.text[line.text.len()..];
            ragged(length, cols).at(line.place_of(first_extra.unwrap_or(end)))
        };
        if length == cols {
            self.open_rows += usize::from(ends_empty);
        } else if length + 1 == cols && !ends_empty && self.open_rows == self.rows {
            self.open_rows += 1;
            self.short_row.get_or_insert_with(error);
        } else if length != cols + 1 || !ends_empty {
            return Err(error());
        }
        Ok(())
    }

    /// Whether the last column is none, and only a delimiter at the end of each row, as in Tiled.
    fn ends_in_delimiters(&self, wanted: Option<Size>) -> bool {
        if self.open_rows < self.rows || self.cols == 1 {
            return false;
        }
        self.short_row.is_some()
            || match wanted {
                Some(wanted) => wanted.cols != self.cols,
                // A program that leaves other cells empty means these too.
                None => self.empty_fields == self.rows,
            }
    }

    fn finish(mut self, wanted: Option<Size>) -> Result<Table> {
        if self.ends_in_delimiters(wanted) {
            self.drop_last_column();
        } else if let Some(error) = self.short_row {
            return Err(error);
        }
        self.decimal_marks.finish(self.delimiter == Some(';'))?;
        Ok(Table {
            rows: self.rows,
            cols: self.cols,
            values: Values::Doubles(self.values),
        })
    }

    fn drop_last_column(&mut self) {
        let pitch = self.cols;
        self.cols -= 1;
        for row in 1..self.rows {
            let start = row * pitch;
            self.values
                .copy_within(start..start + self.cols, row * self.cols);
        }
        self.values.truncate(self.rows * self.cols);
    }
}
