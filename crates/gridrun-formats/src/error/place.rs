use unicode_width::UnicodeWidthStr;

use super::words::printable;

/// Characters shown on each side of a place.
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
        if characters.next().is_some() {
            after.push('…');
        }
        Self {
            line,
            column: index + 1,
            before: printable(&before),
            after: printable(&after),
        }
    }

    /// Three lines: the place in the input called `name`, its text, and a marker under it.
    pub(super) fn excerpt(&self, name: &str) -> String {
        let Self {
            line,
            column,
            before,
            after,
        } = self;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        format!(
            "{gutter}--> {name}:{line}:{column}\n\
             {line} | {before}{after}\n\
             {gutter} | {indent}^"
        )
    }
}
