//! What makes a legend unusable.

use gridrun::Key;

use super::kind::{Kind, NUMBERED};

/// Why a text is not a legend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LegendError {
    /// This rest of the text does not begin with a kind and `=`.
    #[error(
        "expected KIND=CHARACTERS at `{0}`; the kinds are floor, wall, door, start, goal, \
         source, key and lock, or a cost from 0 up"
    )]
    NoKind(String),
    /// This kind has no character, or one that cannot stand in a row.
    #[error("{0} needs one or more characters after its `=`, and no line break")]
    BadCharacters(String),
    /// One character or colour is given to two kinds.
    #[error("`{0}` cannot be both {1} and {2}")]
    TwoMeanings(String, String, String),
    /// There are this many kinds of key, or of lock.
    #[error("there can be up to {most} kinds of {1}, and this legend has {0}", most = Key::COUNT)]
    TooManyKeys(usize, &'static str),
}

pub fn check_one_meaning<T: PartialEq + ToString>(
    entries: &[(T, Kind)],
) -> Result<(), LegendError> {
    for (index, (symbol, kind)) in entries.iter().enumerate() {
        let clashes = |(other, earlier): &&(T, Kind)| other == symbol && earlier != kind;
        if let Some((_, earlier)) = entries[..index].iter().find(clashes) {
            return Err(LegendError::TwoMeanings(
                symbol.to_string(),
                earlier.name().english,
                kind.name().english,
            ));
        }
    }
    Ok(())
}

pub fn check_key_count<T>(entries: &[(T, Kind)]) -> Result<(), LegendError> {
    for name in NUMBERED.map(|glyph| glyph.name().english) {
        let is_named = |(_, kind): &&(T, Kind)| kind.glyph.name().english == name;
        let count = entries.iter().filter(is_named).count();
        if count > Key::COUNT {
            return Err(LegendError::TooManyKeys(count, name));
        }
    }
    Ok(())
}
