use crate::{InputFormat, Limits, OutputFormat, PROBLEMS, Rules};

/// A contest problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// Such as `boj3055`.
    pub id: &'static str,
    /// Other names, besides a Baekjoon problem's bare number.
    pub names: &'static [&'static str],
    /// What it asks, in a few words.
    pub summary: &'static str,
    /// A problem whose input looks the same, so that neither is ever guessed.
    pub lookalike: Option<&'static str>,
    /// How its input is written.
    pub input: InputFormat,
    /// Who moves, how, and where to.
    pub rules: Rules,
    /// What is printed for a case.
    pub output: OutputFormat,
    /// What the contest keeps to. Solving needs none of it.
    pub limits: Limits,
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
        let bare_number = self.id.strip_prefix("boj");
        bare_number.into_iter().chain(self.names.iter().copied())
    }
}
