//! A legend that is written as text, such as `wall=X@,floor=0 `.

use std::str::FromStr;

use super::{Legend, USUAL};
use crate::Glyph;

/// Fewer letters than this, between a comma and `=`, are characters and not a misspelt kind.
const SHORTEST_KIND: usize = 3;

/// Why a text is not a legend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LegendError {
    /// This rest of the text does not begin with a kind and `=`.
    #[error(
        "expected KIND=CHARACTERS at `{0}`; the kinds are floor, wall, door, start, goal and source"
    )]
    NoKind(String),
    /// This kind has no character, or one that cannot stand in a row.
    #[error("`{}=` needs one or more characters, and no line break", .0.name())]
    BadCharacters(Glyph),
    /// One character is given to two kinds.
    #[error("`{}` cannot be both {} and {}", .0, .1.name(), .2.name())]
    TwoMeanings(char, Glyph, Glyph),
}

impl FromStr for Legend {
    type Err = LegendError;

    /// A kind that is named loses its usual character, and so does a kind whose character is given
    /// to another.
    fn from_str(text: &str) -> Result<Self, LegendError> {
        let mut entries = named_entries(text)?;
        for (character, glyph) in USUAL {
            let is_taken = entries.iter().any(|&(other, _)| other == character);
            let is_named = entries.iter().any(|&(_, other)| other == glyph);
            if !is_taken && !is_named {
                entries.push((character, glyph));
            }
        }
        Ok(Self { entries })
    }
}

fn named_entries(mut text: &str) -> Result<Vec<(char, Glyph)>, LegendError> {
    let mut entries = Vec::new();
    while !text.is_empty() {
        let Some((glyph, after_kind)) = split_kind(text) else {
            return Err(LegendError::NoKind(text.to_owned()));
        };
        let (characters, rest) = split_characters(after_kind);
        if characters.is_empty() || characters.contains(['\n', '\r', '\0']) {
            return Err(LegendError::BadCharacters(glyph));
        }
        for character in characters.chars() {
            if let Some(&(_, earlier)) = entries.iter().find(|(other, _)| *other == character)
                && earlier != glyph
            {
                return Err(LegendError::TwoMeanings(character, earlier, glyph));
            }
            entries.push((character, glyph));
        }
        text = rest;
    }
    Ok(entries)
}

/// The kind with which `text` begins, and what follows its `=`.
fn split_kind(text: &str) -> Option<(Glyph, &str)> {
    let (name, rest) = text.split_once('=')?;
    let name = name.trim().to_ascii_lowercase();
    if name == "hazard" {
        return Some((Glyph::Source, rest));
    }
    let &(_, glyph) = USUAL.iter().find(|(_, glyph)| glyph.name() == name)?;
    Some((glyph, rest))
}

/// One kind's characters, and the text from the next kind on. A comma is a character too, unless a
/// word and `=` follow it.
fn split_characters(text: &str) -> (&str, &str) {
    for (comma, _) in text.match_indices(',') {
        let rest = &text[comma + 1..];
        let Some((word, _)) = rest.split_once('=') else {
            break;
        };
        let word = word.trim();
        if word.len() >= SHORTEST_KIND && word.chars().all(char::is_alphabetic) {
            return (&text[..comma], rest);
        }
    }
    (text, "")
}
