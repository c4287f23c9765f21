//! A custom problem's programs, and the test that they make of an input.

use std::sync::Arc;

use super::Spacing;
use crate::Helper;
use crate::budget::Budget;
use crate::helper::Call;
use crate::stop::{Result, Stop};
use crate::test::Test;

/// A problem that is known only by its programs.
pub struct CustomProblem<'a> {
    /// A right program.
    pub reference: Helper<'a>,
    /// More right programs. An output is wrong only if it agrees with none of these either.
    pub other_references: Vec<Helper<'a>>,
    /// Each prints an input, given a seed as its first argument.
    pub generators: Vec<Helper<'a>>,
    /// Each prints one input.
    pub single_generators: Vec<Helper<'a>>,
    /// Inputs as text.
    pub fixed_inputs: Vec<FixedInput>,
    /// It reads an input, and succeeds only if that is valid.
    pub validator: Option<Helper<'a>>,
    /// It judges an output in testlib's way, where several are right.
    pub checker: Option<Helper<'a>>,
    /// What the spaces in its inputs and outputs mean.
    pub spacing: Spacing,
}

/// An input of a [`CustomProblem`].
pub struct FixedInput {
    /// Its file's name.
    pub name: String,
    /// What the file holds.
    pub text: String,
}

impl CustomProblem<'_> {
    /// The validator has to pass the input, and the reference to answer it.
    pub(crate) fn test(&self, text: &str, budget: &Budget<'_>) -> Result<Test> {
        let input = self.valid_input(text, budget)?;
        Ok(Test {
            expected: self.reference.output(Call::on(&input), budget)?,
            input,
            drafts: Vec::new(),
            cases: Arc::default(),
            origin: None,
        })
    }

    /// An input that the validator refuses as it is gets a second chance without stray spaces.
    fn valid_input(&self, text: &str, budget: &Budget<'_>) -> Result<String> {
        let input = self.spacing.input_of(text);
        let Some(validator) = &self.validator else {
            return Ok(input);
        };
        let tidy = Spacing::Free.input_of(text);
        let if_valid = |input: String| validator.output(Call::on(&input), budget).map(|_| input);
        let is_tidy = input == tidy;
        match if_valid(input) {
            Err(Stop::HelperFailed(_)) if !is_tidy => if_valid(tidy),
            result => result,
        }
    }
}
