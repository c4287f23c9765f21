//! A grid's marks, and how many of each it must have.

use gridrun::Cell;

use crate::error::{ReadError, Result, counted_from_1};
use crate::{Glyph, Legend, Text, text};

/// A mark that must stand exactly `count` times.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Quota {
    pub glyph: Glyph,
    pub count: usize,
}

/// The marks that have been read, which never pass a quota.
pub(super) struct MarkList {
    /// In reading order.
    marks: Vec<(Cell, Glyph)>,
    /// Each quota, and how many of its marks there are so far.
    tallies: Vec<(Quota, usize)>,
}

impl MarkList {
    pub fn new(quotas: &[Quota]) -> Self {
        Self {
            marks: Vec::new(),
            tallies: quotas.iter().map(|&quota| (quota, 0)).collect(),
        }
    }

    /// Takes all of the marks, or none if that would pass a quota.
    pub fn admit(&mut self, marks: &[(Cell, Glyph)]) -> bool {
        let added = |quota: &Quota| {
            marks
                .iter()
                .filter(|(_, glyph)| *glyph == quota.glyph)
                .count()
        };
        for (quota, found) in &self.tallies {
            if found + added(quota) > quota.count {
                return false;
            }
        }
        for (quota, found) in &mut self.tallies {
            *found += added(quota);
        }
        self.marks.extend_from_slice(marks);
        true
    }

    pub fn cells_of(&self, glyph: Glyph) -> Vec<Cell> {
        let marks = self.marks.iter().filter(|(_, other)| *other == glyph);
        marks.map(|&(cell, _)| cell).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Glyph)> {
        self.marks.iter().copied()
    }

    /// The error for a mark that was not admitted.
    pub fn one_too_many(&self, glyph: Glyph, character: char) -> ReadError {
        let earlier = self.cells_of(glyph);
        let places = Text::from_fn(|locale| {
            let place = |&cell: &Cell| counted_from_1(cell).in_locale(locale).to_owned();
            let places: Vec<String> = earlier.iter().map(place).collect();
            places.join(locale.pick(" and one in ", ", "))
        });
        let ordinal = match earlier.len() {
            1 => text!("second", "두"),
            _ => text!("third", "세"),
        };
        let name = glyph.name();
        let message = text!(
            "a {ordinal} {name} `{character}`",
            "{ordinal} 번째 {name} `{character}`입니다",
            ordinal,
            name
        );
        ReadError::new(message).hint(text!(
            "the grid already has one in {places}",
            "이미 {places}에 있습니다",
            places
        ))
    }

    /// For a whole grid: fails if it has too few of a mark.
    pub fn check_quotas(&self, legend: &Legend) -> Result<()> {
        for &(Quota { glyph, count }, found) in &self.tallies {
            if found == count {
                continue;
            }
            let character = legend.character(glyph).unwrap_or('?');
            let name = glyph.name();
            return Err(ReadError::new(match count {
                1 => text!(
                    "the grid under this header has no {name} `{character}`",
                    "이 줄 아래의 격자에 {name} `{character}` 문자가 없습니다",
                    name
                ),
                _ => text!(
                    "the grid under this header needs {count} of `{character}`, and has {found}",
                    "이 줄 아래의 격자에 `{character}` 문자가 {count}개 있어야 하는데 {found}개입니다"
                ),
            }));
        }
        Ok(())
    }
}
