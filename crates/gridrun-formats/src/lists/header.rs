//! Which rows of a list are titles or a header, and what their names say of the order.

use super::columns::{self, NO_CHANCE};
use super::layout::{FIELDS, Fields, Layout};
use super::names;
use super::row::Row;
use crate::error::Result;
use crate::{Text, text};

/// What programs write for a value that is missing, as [`names::plain`] leaves it.
const MISSING: [&str; 5] = ["na", "nan", "null", "none", ""];

/// The titles and the header above a list.
#[derive(Default)]
pub struct Heading {
    /// How many rows they take.
    pub rows: usize,
    /// Where the numbers are, if the header says.
    pub fields: Option<Fields>,
    /// The names that say so.
    pub names: Vec<String>,
    /// The most fields in a row. With more, a field is not under its name.
    pub width: Option<usize>,
    /// Which row is the header, if there is one of words.
    pub header: Option<usize>,
    pub warning: Option<Text>,
}

/// Every row below the heading has to be an item, as one that is dropped changes the answers.
pub fn find(rows: &[Row<'_>], layout: Layout) -> Result<Heading> {
    let text_rows: Vec<&Row<'_>> = rows.iter().take_while(|row| row.is_text()).collect();
    for is_guess in [false, true] {
        for (index, row) in text_rows.iter().enumerate() {
            let names = names_in(row);
            let found = match is_guess {
                false => columns::known(&names, layout),
                true => columns::guessed(&names, layout),
            };
            if let Some(fields) = found.map_err(|error| error.at(row.place(0)))? {
                return Ok(Heading {
                    warning: is_guess.then(|| guess_warning(row, layout)),
                    ..Heading::named(index, names, fields)
                });
            }
        }
    }
    Ok(without_names(&text_rows))
}

fn guess_warning(header: &Row<'_>, layout: Layout) -> Text {
    let (line, words) = (header.line.number, columns::guess_in_words(layout));
    text!("line {line}: {words}", "{line}번째 줄: {words}", words)
}

impl Heading {
    fn titles(rows: usize) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    fn named(index: usize, names: Vec<String>, fields: Fields) -> Self {
        // Words past the end can only belong to a last column of free text.
        let count = fields.all().count();
        let ends_in_text = fields.all().all(|field| field < count) && names.len() > count;
        Self {
            rows: index + 1,
            fields: Some(fields),
            width: (!ends_in_text).then_some(names.len()),
            header: Some(index),
            names,
            warning: None,
        }
    }
}

/// The row's fields. A header may be parted otherwise than its data, as NumPy's is.
fn names_in(row: &Row<'_>) -> Vec<String> {
    if !row.is_spaced() && row.filled().count() > 1 {
        return row.fields.clone();
    }
    let text = row.line.text.trim().trim_start_matches('#');
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&delimiter| text.contains(delimiter));
    match delimiter {
        Some(delimiter) => text.split(delimiter).map(str::to_owned).collect(),
        None => text.split_whitespace().map(str::to_owned).collect(),
    }
}

/// A heading that names no axes.
fn without_names(text_rows: &[&Row<'_>]) -> Heading {
    for (index, row) in text_rows.iter().enumerate() {
        let is_missing =
            |&field: &usize| MISSING.contains(&names::plain(&row.fields[field]).as_str());
        let is_wide = row.filled().count() >= FIELDS;
        if is_wide && row.filled().filter(is_missing).count() >= NO_CHANCE {
            return Heading::titles(index);
        }
        // Where spaces part the fields, any title has many.
        if is_wide && !row.is_spaced() && !row.line.text.starts_with('#') {
            return Heading {
                header: Some(index),
                ..Heading::titles(index + 1)
            };
        }
    }
    Heading::titles(text_rows.len())
}
