use gridrun_formats::Phrase;

use super::mutation::Mutation;

/// A wrong rule.
#[derive(Debug)]
pub struct Mistake {
    /// Its name in JSON.
    pub name: &'static str,
    /// What it is and how to mend it.
    pub advice: Phrase,
    /// The ways in which it is written.
    pub(super) variants: &'static [Mutation],
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mistake {}
