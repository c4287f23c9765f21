//! What the characters of a grid mean.

mod parse;

use gridrun::{Alphabet, Terrain};

pub use parse::LegendError;

use crate::Glyph;

/// The characters of a grid. Each terrain's first is the one that is read fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    entries: Vec<(char, Glyph)>,
}

/// The characters of a text map that has no legend of its own.
const USUAL: [(char, Glyph); 6] = [
    ('.', Glyph::Floor),
    ('#', Glyph::Wall),
    ('+', Glyph::Door),
    ('S', Glyph::Start),
    ('G', Glyph::Goal),
    ('*', Glyph::Source),
];

impl Default for Legend {
    fn default() -> Self {
        Self::new(&USUAL)
    }
}

impl Legend {
    /// These characters and no others.
    pub fn new(entries: &[(char, Glyph)]) -> Self {
        Self {
            entries: entries.to_vec(),
        }
    }

    /// A lower-case letter counts as its capital, unless it has a meaning of its own.
    #[inline]
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let listed = |wanted: char| self.entries.iter().find(|(other, _)| *other == wanted);
        let &(_, glyph) = listed(character).or_else(|| listed(character.to_ascii_uppercase()))?;
        Some(glyph)
    }

    /// Whether the character has a meaning.
    pub fn has(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    pub(crate) fn character(&self, glyph: Glyph) -> Option<char> {
        let &(character, _) = self.entries.iter().find(|(_, other)| *other == glyph)?;
        Some(character)
    }

    /// The terrain's characters of one byte, as they are listed. Marks are not in it.
    pub(crate) fn alphabet(&self) -> Alphabet {
        Alphabet::new(
            self.characters()
                .filter_map(|character| self.terrain_byte(character)),
        )
    }

    /// [`Self::alphabet`] with lower case too. One more byte for walls slows the reading of every
    /// cell, so this is only for a grid that is known to need it.
    pub(crate) fn alphabet_in_either_case(&self) -> Alphabet {
        let lower_case = self
            .characters()
            .map(|character| character.to_ascii_lowercase());
        let characters = self.characters().chain(lower_case);
        Alphabet::new(characters.filter_map(|character| self.terrain_byte(character)))
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        self.entries.iter().map(|&(character, _)| character)
    }

    fn terrain_byte(&self, character: char) -> Option<(u8, Terrain)> {
        let glyph = self.glyph(character)?;
        if glyph.is_mark() || !character.is_ascii() {
            return None;
        }
        Some((character as u8, glyph.terrain()))
    }

    pub(crate) fn describe(&self) -> String {
        let describe =
            |(character, glyph): &(char, Glyph)| format!("`{character}` {}", glyph.name());
        let entries: Vec<String> = self.entries.iter().map(describe).collect();
        entries.join(", ")
    }
}
