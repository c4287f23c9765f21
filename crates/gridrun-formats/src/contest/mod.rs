//! Contest problems. Each is a row of [`PROBLEMS`]: a layout, a legend and a choice of rules.

mod answer;
mod detect;
mod read;
mod table;
mod validate;

pub use detect::detect;
pub use read::{Case, Cases};
pub use table::PROBLEMS;
pub use validate::{Validation, validate};

use gridrun::Minimize;

use crate::{Glyph, Question};

/// A contest problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// Such as `boj3055`.
    pub id: &'static str,
    /// Other names, besides a Baekjoon problem's bare number.
    pub names: &'static [&'static str],
    /// What it asks, in a few words.
    pub summary: &'static str,
    /// If the input begins with a count of cases, the contest's limit for it.
    pub cases: Option<u64>,
    /// Whether a case's header is `cols rows`.
    pub cols_first: bool,
    /// What a third number in the header means, and the contest's limit for it.
    pub k: Option<(K, u64)>,
    /// Where the start and the goal come from.
    pub ends: Ends,
    /// The grid's characters.
    pub glyphs: &'static [(char, Glyph)],
    /// The rules, and which number is printed.
    pub asks: Asks,
    /// What is printed where there is no way.
    pub no_way: &'static str,
    /// The contest's shortest and longest side.
    pub sides: (u64, u64),
    /// What else the contest promises.
    pub promises: &'static [Promise],
    /// A problem whose input looks the same, so that neither is ever guessed.
    pub lookalike: Option<&'static str>,
}

/// The meaning of a header's third number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum K {
    /// The longest move.
    Dash,
    /// The door budget.
    Doors,
}

/// Where a problem's start and goal come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Marks in the grid: this many starts, and one goal if the legend has one.
    Marked(usize),
    /// `r1 c1 r2 c2`, counted from 1, above the grid.
    BeforeGrid,
    /// The same, under the grid.
    AfterGrid,
    /// The top left and the bottom right cell.
    Corners,
    /// Each [`Glyph::Region`] is a person.
    Regions,
}

/// A problem's rules and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    /// The fewest moves to the goal.
    Moves,
    /// The fewest moves to the outside.
    MovesOut,
    /// `YES`, and the steps of a route to the border.
    StepsOut,
    /// The cells of the shortest route through at most one door, or K.
    Cells,
    /// The fewest doors to the goal.
    Doors,
    /// The fewest doors that let everyone out.
    RescueOut,
    /// The fewest doors that let everyone meet.
    RescueTogether,
}

/// Something that a contest's inputs keep to, and that solving does not need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// There is a way.
    Solvable,
    /// The start is not the goal.
    DistinctEnds,
    /// The grid has at most this many cells.
    MostCells(u64),
}

impl Problem {
    /// The problem with this id or name, in either case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim().to_lowercase();
        PROBLEMS
            .iter()
            .find(|problem| problem.id == name || problem.other_names().any(|other| other == name))
    }

    /// Every name but the id.
    pub fn other_names(&self) -> impl Iterator<Item = &'static str> {
        self.id
            .strip_prefix("boj")
            .into_iter()
            .chain(self.names.iter().copied())
    }

    /// The rules, as a question with no marks yet. `k` is the header's third number.
    pub fn rules(&self, k: Option<u64>) -> Question {
        let k_as = |meaning: K| {
            k.filter(|_| self.k.is_some_and(|k| k.0 == meaning))
                .map(|k| u32::try_from(k).unwrap_or(u32::MAX))
        };
        Question {
            is_rescue: matches!(self.asks, Asks::RescueOut | Asks::RescueTogether),
            outside: matches!(self.asks, Asks::MovesOut | Asks::StepsOut | Asks::RescueOut),
            dash: k_as(K::Dash).unwrap_or(1),
            max_doors: (self.asks == Asks::Cells).then(|| k_as(K::Doors).unwrap_or(1)),
            minimize: if self.asks == Asks::Doors {
                Minimize::Doors
            } else {
                Minimize::Moves
            },
            ..Question::default()
        }
    }

    /// The character for a glyph, if the problem has one.
    pub fn character(&self, glyph: Glyph) -> Option<char> {
        self.glyphs
            .iter()
            .find(|entry| entry.1 == glyph)
            .map(|entry| entry.0)
    }

    /// The names of a case's header numbers, in order.
    pub fn header(&self) -> &'static [&'static str] {
        let names = if self.cols_first {
            &["cols", "rows", "K"]
        } else {
            &["rows", "cols", "K"]
        };
        &names[..2 + usize::from(self.k.is_some())]
    }
}
