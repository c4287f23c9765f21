use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Characters shown on each side of a fault.
const CONTEXT: usize = 40;

/// A point in a text, with the part of its line round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    before: String,
    after: String,
}

impl Place {
    /// The character at `index` of `text`, or its end.
    pub fn new(line: usize, text: &str, index: usize) -> Self {
        let skipped = index.saturating_sub(CONTEXT);
        let mut characters = text.chars().skip(skipped);
        let mut before: String = characters.by_ref().take(index - skipped).collect();
        let mut after: String = characters.by_ref().take(CONTEXT).collect();
        if skipped > 0 {
            before.insert(0, '…');
        }
        after.extend(characters.next().map(|_| '…'));
        Self {
            line,
            column: index + 1,
            before: printable(&before),
            after: printable(&after),
        }
    }
}

/// The text without the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let tame = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(tame).collect()
}

/// What is wrong with an input, where, and what probably caused it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// What is wrong.
    pub message: String,
    /// Where, in a text.
    pub place: Option<Box<Place>>,
    /// Likely causes and remedies.
    pub hints: Vec<String>,
    /// What kind of fault it is.
    pub fault: Fault,
}

/// A kind of fault. Later ones show more strongly that the rest of the format was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A line is not the numbers that it should be.
    Numbers,
    /// A grid has a character that is not in its legend.
    Character,
    /// Anything else.
    Other,
    /// More input might have made it right.
    StopsEarly,
}

impl ReadError {
    /// An error with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            hints: Vec::new(),
            fault: Fault::Other,
        }
    }

    /// Points at a place.
    #[must_use]
    pub fn at(self, place: Place) -> Self {
        Self {
            place: Some(Box::new(place)),
            ..self
        }
    }

    #[must_use]
    pub(crate) fn of_kind(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }

    /// Adds a hint.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// The message, the source line with a marker, and the hints. `name` is the input's.
    pub fn report(&self, name: &str) -> String {
        let (name, mut text) = (printable(name), String::new());
        let _ = match self.place.as_deref() {
            None => write!(text, "{name}: {self}"),
            Some(Place {
                line,
                column,
                before,
                after,
            }) => {
                let (gutter, indent) = (
                    " ".repeat(line.to_string().len()),
                    " ".repeat(before.width()),
                );
                write!(
                    text,
                    "{self}\n{gutter}--> {name}:{line}:{column}\n{line} | {before}{after}\n{gutter} | {indent}^"
                )
            }
        };
        self.hints
            .iter()
            .fold(text, |text, hint| text + "\nhint: " + &printable(hint))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(formatter, "line {}, column {}: ", place.line, place.column)?;
        }
        formatter.write_str(&printable(&self.message))
    }
}

impl std::error::Error for ReadError {}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(format!("cannot be read: {error}"))
    }
}

impl From<gridrun::Error> for ReadError {
    fn from(error: gridrun::Error) -> Self {
        Self::new(error.to_string())
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
