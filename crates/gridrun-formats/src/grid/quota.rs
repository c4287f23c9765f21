//! A grid's marks, and how many of each it must have.

use gridrun::Cell;

use crate::error::{ReadError, Result};
use crate::{Glyph, Legend};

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

    /// The error for a mark that was not admitted.
    pub fn one_too_many(&self, glyph: Glyph, character: char) -> ReadError {
        let mut earlier = Vec::new();
        for cell in self.cells_of(glyph) {
            earlier.push(format!("row {}, column {}", cell.row + 1, cell.col + 1));
        }
        let ordinal = if earlier.len() == 1 {
            "second"
        } else {
            "third"
        };
        let places = earlier.join(" and one in ");
        ReadError::new(format!("a {ordinal} {} `{character}`", glyph.name()))
            .hint(format!("the grid already has one in {places}"))
    }

    /// For a whole grid: fails if it has too few of a mark.
    pub fn check_quotas(&self, legend: &Legend) -> Result<()> {
        for &(Quota { glyph, count }, found) in &self.tallies {
            if found == count {
                continue;
            }
            let character = legend.character(glyph).unwrap_or('?');
            let lack = match count {
                1 => format!("has no {} `{character}`", glyph.name()),
                _ => format!("needs {count} of `{character}`, and has {found}"),
            };
            return Err(ReadError::new(format!("the grid under this header {lack}")));
        }
        Ok(())
    }
}
