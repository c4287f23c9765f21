//! Answers a contest input.

use gridrun_contests::{Case, Cases, Problem, detect};
use gridrun_formats::{Input, ReadError, Remedy, decode, maps, text};
use gridrun_questions::{Detail, json};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::{Fault, Offer, Result};
use crate::shown::Shown;

#[derive(Serialize)]
struct Report {
    problem: &'static str,
    output: String,
    cases: u64,
    /// The one that is drawn, from 1.
    case: u64,
}

/// With no known `problem`, the input has to tell. It draws the `wanted` case, or else the last.
#[wasm_bindgen]
pub fn solve(text: &str, problem: &str, wanted: u32) -> Result<Shown> {
    let named = Problem::named(problem);
    let blame = |error| fault_in(text, named, error);
    let mut input = Input::from_bytes(text.as_bytes()).map_err(blame)?;
    let problem = match named {
        Some(problem) => problem,
        None => detect(&mut input).map_err(blame)?,
    };
    let mut searcher = crate::searcher();
    let mut cases = Cases::new(problem, &mut input).map_err(blame)?;
    let mut output = String::new();
    let mut count = 0;
    let mut to_draw: Option<Case> = None;
    while let Some(case) = cases.next_case().map_err(blame)? {
        output += &problem.expected_output(&mut searcher, &case)?;
        count = case.number;
        if case.number <= u64::from(wanted) {
            to_draw = Some(case);
        }
    }

    let case =
        to_draw.ok_or_else(|| text!("The input has no case.", "입력에 케이스가 없습니다."))?;
    let answer = problem.solve(&mut searcher, &case, Detail::Layers)?;
    let answer = problem.for_picture(&case, answer);
    let report = Report {
        problem: problem.id,
        output,
        cases: count,
        case: case.number,
    };
    Ok(Shown::new(
        case.map,
        answer,
        problem.id,
        json::line(&report),
    ))
}

/// `None` if the text does not begin with one.
pub fn first_case(problem: &'static Problem, text: &str) -> Option<Case> {
    let mut input = Input::from_bytes(text.as_bytes()).ok()?;
    Cases::new(problem, &mut input).ok()?.next_case().ok()?
}

/// The text of a file, if that is the input of some contest problem.
#[wasm_bindgen]
pub fn contest_text(bytes: &[u8]) -> Option<String> {
    let mut input = Input::from_bytes(bytes).ok()?;
    let fits = match detect(&mut input) {
        Ok(_) => true,
        Err(error) => matches!(error.remedies[..], [Remedy::ChooseProblem(_)]),
    };
    let rest = input.rest().ok().filter(|_| fits)?;
    Some(decode(rest).into_owned())
}

fn fault_in(text: &str, named: Option<&Problem>, mut error: ReadError) -> Fault {
    if is_map(text) {
        let message = text!(
            "This looks like a map. A contest input begins with a line of numbers.",
            "지도인 것 같습니다. 문제의 입력은 숫자가 있는 줄로 시작합니다."
        );
        return Fault::from(message).offering(Some(Offer::Draw));
    }
    if let Some(problem) = named {
        error = error.remedy(Remedy::CorrectProblem(problem.id));
    }
    Fault::in_input(error, text!("input", "입력"))
}

fn is_map(text: &str) -> bool {
    Input::from_bytes(text.as_bytes())
        .and_then(|mut input| maps::read(&mut input, &maps::Options::default()))
        .is_ok()
}
