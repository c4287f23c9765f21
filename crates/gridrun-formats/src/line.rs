use std::borrow::Cow;

use crate::error::{Fault, Place, ReadError, Result, counted};

/// Space of any kind, and the invisible characters that editors and web pages leave.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether the line is blank, or a Markdown code fence.
pub fn is_filler(text: &str, matters: impl Fn(char) -> bool) -> bool {
    let text = text.trim_start_matches(|character| is_blank(character) && !matters(character));
    text.is_empty()
        || (text.starts_with("```") && !matters('`'))
        || (text.starts_with("~~~") && !matters('~'))
}

/// A line of input, without its ending.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// What it says.
    pub text: Cow<'a, str>,
    /// Its bytes in the input, with the ending.
    pub size: usize,
}

impl Line<'_> {
    pub(crate) fn into_owned(self) -> Line<'static> {
        Line {
            text: Cow::Owned(self.text.into_owned()),
            ..self
        }
    }

    /// What stands between the blanks.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_blank).filter(|word| !word.is_empty())
    }

    /// Where `part`, a slice of this line, begins.
    pub fn place_of(&self, part: &str) -> Place {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        Place::new(self.number, &self.text, self.text[..offset].chars().count())
    }

    /// Where a word begins, or the line's end if there are fewer.
    pub fn place_of_word(&self, index: usize) -> Place {
        self.place_of(
            self.words()
                .nth(index)
                .unwrap_or(&self.text[self.text.len()..]),
        )
    }

    /// A line such as `예제 입력 1` or `Sample Input`.
    pub fn is_title(&self) -> bool {
        let starts_with_number = self
            .words()
            .next()
            .is_some_and(|word| word.parse::<i128>().is_ok());
        let is_ascii_header = self.text.is_ascii()
            && self.words().next().is_some_and(|word| {
                word.starts_with(|first: char| first.is_ascii_digit())
                    && !word.ends_with(['.', ')'])
            });
        !starts_with_number && !is_ascii_header && self.text.chars().any(char::is_alphabetic)
    }

    /// Exactly one whole number for each of the names.
    pub fn numbers(&self, names: &[&str]) -> Result<Vec<u64>> {
        let expected = || {
            format!(
                "expected {}: `{}`",
                counted(names.len(), "number"),
                names.join(" ")
            )
        };
        let mut numbers = Vec::new();
        for (word, name) in self.words().zip(names) {
            numbers.push(word.parse().map_err(|_| {
                let is_large = word.bytes().all(|byte| byte.is_ascii_digit());
                let fault = if is_large {
                    "is too large"
                } else {
                    "is not a whole number of 0 or more"
                };
                ReadError::new(format!("{}, but `{name}` {fault}", expected()))
                    .at(self.place_of(word))
                    .of_kind(Fault::Numbers)
            })?);
        }
        match self.words().count() {
            count if count == names.len() => Ok(numbers),
            count => Err(ReadError::new(format!("{}, but found {count}", expected()))
                .at(self.place_of_word(numbers.len()))
                .of_kind(Fault::Numbers)),
        }
    }
}
