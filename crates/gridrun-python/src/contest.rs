use gridrun::Searcher;
use gridrun_contests::{Cases, Problem, detect};
use gridrun_formats::Input;
use pyo3::prelude::*;

use crate::errors::{Failure, Result};
use crate::work::reading;

/// What the contest expects for this input.
#[pyfunction]
pub fn solve(python: Python<'_>, text: &[u8], problem: Option<&str>) -> Result<String> {
    let named = problem.map(named).transpose()?;
    reading(python, text.len() as u64, || {
        let blame = |error| Failure::unreadable("text", error);
        let mut input = Input::from_bytes(text).map_err(blame)?;
        let problem = named
            .map_or_else(|| detect(&mut input), Ok)
            .map_err(blame)?;
        let mut cases = Cases::new(problem, &mut input).map_err(blame)?;
        let mut searcher = Searcher::new();
        let mut output = String::new();
        while let Some(case) = cases.next_case().map_err(blame)? {
            output += &problem.expected_output(&mut searcher, &case)?;
        }
        Ok(output)
    })
}

fn named(name: &str) -> Result<&'static Problem> {
    Problem::named(name).ok_or_else(|| {
        let ids = Problem::listed_ids();
        Failure::value(format!(
            "there is no problem '{name}'; the problems are {ids}"
        ))
    })
}
