//! Batches of queries: Moving AI `.scen` files, and CSV as spreadsheets save it.

use gridrun::{Cell, Map};

use crate::Input;
use crate::error::{Place, ReadError, Result, counted};
use crate::line::{Line, is_blank};

const COLUMNS: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];

/// One query of a batch. Both cells are on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The start.
    pub from: Cell,
    /// The goal.
    pub to: Cell,
    /// Its line in the file.
    pub line: usize,
}

/// All queries of the input, for this map.
pub fn read(input: &mut Input<'_>, map: &Map) -> Result<Vec<Pair>> {
    let mut lines = Vec::new();
    while let Some(line) = input.next_line()? {
        lines.push(line);
    }
    match lines.split_first() {
        Some((first, rest))
            if first
                .words()
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case("version")) =>
        {
            rest.iter().map(|line| scenario(line, map)).collect()
        }
        _ => table(&lines, map),
    }
}

/// Bucket, map, width, height, start x, start y, goal x, goal y, length. A map's name may hold spaces.
fn scenario(line: &Line<'_>, map: &Map) -> Result<Pair> {
    let words: Vec<&str> = line.words().collect();
    let [_, _, .., _, _, from_x, from_y, to_x, to_y, _] = words[..] else {
        let message = format!("a scenario has 9 fields, and this line has {}", words.len());
        return Err(ReadError::new(message).at(line.place_of_word(words.len())));
    };
    pair(
        [from_y, from_x, to_y, to_x].map(|word| (word, line.place_of(word))),
        line.number,
        map,
    )
}

fn table(lines: &[Line<'_>], map: &Map) -> Result<Vec<Pair>> {
    let count = |delimiter: &u8| {
        lines
            .iter()
            .take(20)
            .flat_map(|line| line.text.trim().bytes())
            .filter(|byte| byte == delimiter)
            .count()
    };
    let delimiter = [b'|', b'\t', b';', b',']
        .into_iter()
        .max_by_key(count)
        .filter(|delimiter| count(delimiter) > 0);
    let (mut pairs, mut named) = (Vec::new(), None);
    for line in lines {
        let fields = fields(line, delimiter)?;
        let mut filled = fields
            .iter()
            .enumerate()
            .filter(|(_, field)| !field.is_empty())
            .map(|(index, _)| index)
            .peekable();
        let Some(&first) = filled.peek() else {
            continue;
        };
        if pairs.is_empty()
            && fields.iter().all(|field| whole_number(field).is_none())
            && fields[first].contains(char::is_alphabetic)
        {
            named = header(&fields, line)?.or(named);
            continue;
        }
        let place = |index: usize| place_of_field(line, delimiter, index);
        let columns = named.unwrap_or([0, 1, 2, 3].map(|offset| first + offset));
        if let (None, Some(extra)) = (named, filled.find(|&index| index > columns[3])) {
            let error =
                ReadError::new("a query has 4 fields, and this row has more").at(place(extra));
            return Err(error.hint(format!(
                "a header row that names {} lets other columns stay",
                COLUMNS.join(", ")
            )));
        }
        let field = |index: usize| (fields.get(index).map_or("", String::as_str), place(index));
        pairs.push(pair(columns.map(field), line.number, map)?);
    }
    Ok(pairs)
}

fn fields(line: &Line<'_>, delimiter: Option<u8>) -> Result<Vec<String>> {
    let Some(delimiter) = delimiter else {
        return Ok(line.words().map(str::to_owned).collect());
    };
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256);
    // Building a reader costs far more than a row does, and most rows have no quotes.
    let raw: Vec<String> = match line.text.contains('"') {
        false => line
            .text
            .split(char::from(delimiter))
            .map(str::to_owned)
            .collect(),
        true => {
            let record = builder
                .from_reader(line.text.as_bytes())
                .into_records()
                .next()
                .transpose();
            let record = record
                .map_err(|error| ReadError::new(error.to_string()).at(line.place_of_word(0)))?;
            record.iter().flatten().map(str::to_owned).collect()
        }
    };
    Ok(raw
        .iter()
        .map(|field| {
            field
                .trim_matches(|character| is_blank(character) || character == '"')
                .to_owned()
        })
        .collect())
}

fn place_of_field(line: &Line<'_>, delimiter: Option<u8>, index: usize) -> Place {
    match delimiter {
        None => line.place_of_word(index),
        Some(delimiter) => line.place_of(
            line.text
                .split(char::from(delimiter))
                .nth(index)
                .unwrap_or(&line.text[line.text.len()..]),
        ),
    }
}

/// Where the four columns are, if this row names them.
fn header(fields: &[String], line: &Line<'_>) -> Result<Option<[usize; 4]>> {
    let names: Vec<String> = fields
        .iter()
        .map(|field| {
            field
                .to_lowercase()
                .replace([' ', '-'], "_")
                .replace("column", "col")
        })
        .collect();
    if let [Some(a), Some(b), Some(c), Some(d)] =
        COLUMNS.map(|column| names.iter().position(|name| name == column))
    {
        return Ok(Some([a, b, c, d]));
    }
    let is_a_column = |name: &String| {
        name.contains("col") || name.trim_end_matches(char::is_numeric).ends_with('x')
    };
    if names.len() >= 4 && is_a_column(&names[0]) {
        let error =
            ReadError::new("this header puts a column first, but a query is read row first")
                .at(line.place_of_word(0));
        return Err(error.hint(format!(
            "name the columns {}, in any order",
            COLUMNS.join(", ")
        )));
    }
    Ok(None)
}

/// `12`, or `12.0` or `1.2E+01` as a spreadsheet may write it. `1.000` could be a thousand, so it
/// is none of them.
fn whole_number(text: &str) -> Option<i64> {
    if text.contains(['e', 'E']) {
        return text
            .parse()
            .ok()
            .map(|number: f64| (number, number as i64))
            .filter(|pair| pair.0 == pair.1 as f64)
            .map(|pair| pair.1);
    }
    [".0", ".00", ",0", ",00"]
        .into_iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text)
        .parse()
        .ok()
}

fn pair(fields: [(&str, Place); 4], line: usize, map: &Map) -> Result<Pair> {
    let number = |index: usize| {
        let (text, place) = &fields[index];
        whole_number(text).ok_or_else(|| {
            let fault = if text.is_empty() {
                "is missing".to_owned()
            } else {
                format!("is `{text}`, not a whole number")
            };
            ReadError::new(format!("{} {fault}", COLUMNS[index])).at(place.clone())
        })
    };
    let cell = |first: usize| {
        let cell = Cell::new(number(first)?, number(first + 1)?);
        if map.get(cell).is_some() {
            return Ok(cell);
        }
        let size = format!(
            "{} and {}",
            counted(map.rows(), "row"),
            counted(map.cols(), "column")
        );
        let error = ReadError::new(format!("cell {cell} is off the map of {size}"))
            .at(fields[first].1.clone());
        Err(if map.get((cell.col, cell.row)).is_some() {
            error.hint("rows and columns may be swapped")
        } else {
            error
        })
    };
    Ok(Pair {
        from: cell(0)?,
        to: cell(2)?,
        line,
    })
}
