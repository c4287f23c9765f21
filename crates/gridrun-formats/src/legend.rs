use std::str::FromStr;

use gridrun::Terrain;
use gridrun::internal::Alphabet;

/// What a character of a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Glyph {
    Floor,
    Wall,
    Door,
    Start,
    Goal,
    Source,
    /// A cell of one of several connected floor regions, each of which is one person.
    Region(u8),
}

impl Glyph {
    /// What lies under it.
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Wall => Terrain::Wall,
            Self::Door => Terrain::Door,
            _ => Terrain::Floor,
        }
    }

    /// Whether it is more than terrain.
    pub fn is_mark(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall | Self::Door)
    }

    /// Its name in messages and in `--legend`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Door => "door",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Source => "source",
            Self::Region(_) => "region",
        }
    }
}

/// The characters of a grid. Each glyph's first is the one that is read fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend(pub Vec<(char, Glyph)>);

const TEXT_MAP: [(char, Glyph); 6] = [
    ('.', Glyph::Floor),
    ('#', Glyph::Wall),
    ('+', Glyph::Door),
    ('S', Glyph::Start),
    ('G', Glyph::Goal),
    ('*', Glyph::Source),
];

impl Default for Legend {
    fn default() -> Self {
        Self(TEXT_MAP.to_vec())
    }
}

impl Legend {
    /// A lower-case letter counts as its capital, unless it has a meaning of its own.
    #[inline]
    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let find = |character: char| {
            self.0
                .iter()
                .find(|entry| entry.0 == character)
                .map(|entry| entry.1)
        };
        find(character).or_else(|| find(character.to_ascii_uppercase()))
    }

    pub(crate) fn character(&self, glyph: Glyph) -> Option<char> {
        self.0
            .iter()
            .find(|entry| entry.1 == glyph)
            .map(|entry| entry.0)
    }

    /// `None` if floor has no character of one byte.
    pub(crate) fn alphabet(&self) -> Option<Alphabet> {
        let byte = |glyph: Glyph| {
            self.character(glyph)
                .filter(char::is_ascii)
                .map(|character| character as u8)
        };
        // A map with no floor character of its own has marks, which are read one by one anyway.
        let floor =
            byte(Glyph::Floor).or(self.character(Glyph::Floor).is_none().then_some(0xff))?;
        Some(Alphabet {
            floor,
            wall: byte(Glyph::Wall),
            door: byte(Glyph::Door),
        })
    }

    pub(crate) fn describe(&self) -> String {
        let entries = self
            .0
            .iter()
            .map(|(character, glyph)| format!("`{character}` {}", glyph.name()));
        entries.collect::<Vec<_>>().join(", ")
    }
}

impl FromStr for Legend {
    type Err = String;

    /// `wall=X@,floor=0 `. A kind that is named loses its usual character, and so does a kind
    /// whose character is given to another.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut entries: Vec<(char, Glyph)> = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (glyph, after) = split_kind(rest).ok_or_else(|| {
                format!("expected KIND=CHARACTERS at `{rest}`; the kinds are floor, wall, door, start, goal and source")
            })?;
            // A comma is a character too, unless a name and `=` follow it.
            let is_entry = |text: &str| {
                text.split_once('=').is_some_and(|(name, _)| {
                    name.trim().len() > 2 && name.trim().chars().all(char::is_alphabetic)
                })
            };
            let end = after
                .match_indices(',')
                .map(|(index, _)| index)
                .find(|&index| is_entry(&after[index + 1..]));
            let characters = &after[..end.unwrap_or(after.len())];
            if characters.is_empty() || characters.contains(['\n', '\r', '\0']) {
                return Err(format!(
                    "`{}=` needs one or more characters, and no line break",
                    glyph.name()
                ));
            }
            for character in characters.chars() {
                if let Some((_, other)) = entries
                    .iter()
                    .find(|entry| entry.0 == character && entry.1 != glyph)
                {
                    return Err(format!(
                        "`{character}` cannot be both {} and {}",
                        other.name(),
                        glyph.name()
                    ));
                }
                entries.push((character, glyph));
            }
            rest = end.map_or("", |end| &after[end + 1..]);
        }
        let is_free = |usual: &(char, Glyph)| {
            entries
                .iter()
                .all(|entry| entry.0 != usual.0 && entry.1 != usual.1)
        };
        let kept: Vec<_> = TEXT_MAP.into_iter().filter(is_free).collect();
        Ok(Self([entries, kept].concat()))
    }
}

fn split_kind(text: &str) -> Option<(Glyph, &str)> {
    let (name, characters) = text.split_once('=')?;
    let name = name.trim().to_ascii_lowercase().replace("hazard", "source");
    TEXT_MAP
        .into_iter()
        .find(|entry| entry.1.name() == name)
        .map(|entry| (entry.1, characters))
}
