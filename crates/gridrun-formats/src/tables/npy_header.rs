//! The header of a NumPy array: a signature, a length, and a dictionary in Python's syntax.

use super::Size;
use crate::Input;
use crate::error::{ReadError, Result, counted};

/// Where the format's major version stands, and then the dictionary's length.
const VERSION_OFFSET: usize = 6;
const LENGTH_OFFSET: usize = 8;
/// NumPy's own limit.
const LONGEST_DICTIONARY: usize = 10_000;
/// The dictionary's own and the shape's. More are the fields of records.
const MOST_BRACKETS: usize = 2;
const QUOTES: [char; 2] = ['\'', '"'];

pub struct Header {
    pub size: Size,
    /// The type of a value, such as `<f8`.
    pub type_code: String,
    /// Whether the values come column after column.
    pub is_by_column: bool,
}

pub fn read(input: &mut Input<'_>) -> Result<Header> {
    let text = dictionary_text(input)?;
    if text.matches(['{', '[', '(']).count() > MOST_BRACKETS {
        return Err(ReadError::new(
            "the array holds records, and not plain numbers",
        ));
    }
    let (type_code, is_by_column, sides) = entries(&text).ok_or_else(damaged)?;
    Ok(Header {
        size: size_of_shape(&sides)?,
        type_code: type_code.to_owned(),
        is_by_column,
    })
}

/// The three that every header has, and NumPy allows no others.
fn entries(dictionary: &str) -> Option<(&str, bool, Vec<usize>)> {
    let dictionary = dictionary.trim().strip_prefix('{')?.strip_suffix('}')?;
    let from_value = |key: &str| {
        let (_, rest) = dictionary.split_once(key)?;
        let rest = rest.strip_prefix(QUOTES)?.trim_start();
        Some(rest.strip_prefix(':')?.trim_start())
    };
    let (type_code, _) = from_value("descr")?
        .strip_prefix(QUOTES)?
        .split_once(QUOTES)?;
    let is_by_column = match from_value("fortran_order")?.split(',').next()?.trim() {
        "True" => true,
        "False" => false,
        _ => return None,
    };
    let (shape, _) = from_value("shape")?.strip_prefix('(')?.split_once(')')?;
    // Python 2 may write a shape as `(3L, 4L)`.
    let side = |text: &str| text.trim().trim_end_matches('L').parse().ok();
    let sides: Option<Vec<usize>> = shape.trim().split_terminator(',').map(side).collect();
    Some((type_code, is_by_column, sides?))
}

fn dictionary_text(input: &mut Input<'_>) -> Result<String> {
    let head = input.peek(LENGTH_OFFSET + size_of::<u32>())?;
    let (length_bytes, length) = match *head.get(VERSION_OFFSET..).unwrap_or_default() {
        [1, _, a, b, ..] => (size_of::<u16>(), u16::from_le_bytes([a, b]).into()),
        [2 | 3, _, a, b, c, d, ..] => (size_of::<u32>(), u32::from_le_bytes([a, b, c, d]) as usize),
        _ => return Err(damaged()),
    };
    if length > LONGEST_DICTIONARY {
        return Err(damaged());
    }
    input.consume(LENGTH_OFFSET + length_bytes, 0);
    let bytes = input.peek(length)?.get(..length).ok_or_else(damaged)?;
    let text = String::from_utf8_lossy(bytes).into_owned();
    input.consume(length, 0);
    Ok(text)
}

fn size_of_shape(sides: &[usize]) -> Result<Size> {
    match *sides {
        // A raster of one band has a third side of 1.
        [rows, cols] | [1, rows, cols] | [rows, cols, 1] => Ok(Size::new(rows, cols)),
        _ => Err(ReadError::new(format!(
            "the array has {}, of sizes {sides:?}, but a table has 2",
            counted(sides.len(), "dimension")
        ))),
    }
}

fn damaged() -> ReadError {
    ReadError::new("the header of the NumPy array is damaged or cut short")
}
