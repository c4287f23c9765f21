use gridrun::{Query, Rule};
use gridrun_formats::{Text, printable, text};

use super::declaration::{Declaration, Kind};
use super::declared::DECLARED;

/// The options that a user gave, and the query that they make.
#[derive(Clone, Debug, Default)]
pub struct Options {
    query: Query,
    /// Each with its word, if it takes one of a few.
    given: Vec<(&'static Declaration, Option<String>)>,
}

impl Options {
    /// An error says what the value should have been, as in "a number from 0 up".
    pub fn set(&mut self, option: &'static Declaration, text: &str) -> Result<(), Text> {
        self.query = option.kind.apply(self.query.clone(), text)?;
        let word = matches!(option.kind, Kind::OneOf(_)).then(|| text.to_owned());
        self.given.push((option, word));
        Ok(())
    }

    /// As [`Self::set`], by the option's name. An error is a whole sentence.
    pub fn set_named(&mut self, name: &str, text: &str) -> Result<(), Text> {
        let (shown_name, shown) = (printable(name), printable(text));
        let Some(option) = DECLARED.iter().find(|option| option.name == name) else {
            return Err(text!(
                "There is no rule `{shown_name}`.",
                "`{shown_name}` 규칙은 없습니다."
            ));
        };
        self.set(option, text).map_err(|wanted| {
            text!(
                "The rule `{name}` cannot be `{shown}`: it is {wanted}.",
                "`{name}` 규칙에는 `{shown}` 값을 쓸 수 없습니다. 쓸 수 있는 값: {wanted}.",
                wanted
            )
        })
    }

    /// It has no marks or tables yet.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Those that were given, each with its word if it takes one of a few.
    pub fn given(&self) -> impl Iterator<Item = (&'static Declaration, Option<&str>)> {
        let given = self.given.iter();
        given.map(|(option, word)| (*option, word.as_deref()))
    }

    /// Those of [`Self::given`] that can put `rule` in use.
    pub(super) fn behind(
        &self,
        rule: Rule,
    ) -> impl Iterator<Item = (&'static Declaration, Option<&str>)> {
        self.given()
            .filter(move |(option, _)| option.rules.contains(&rule))
    }
}
