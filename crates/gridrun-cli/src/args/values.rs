//! Parsers for single values.

use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridrun::{Cell, NoData};
use gridrun_questions::RescueTarget;

const CELL_SYNTAX: &str = "a cell is ROW,COL, counted from 0, such as 3,14";

/// Two numbers, in both of the ways that they may turn out to be meant.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// As a row and a column, if they are whole.
    pub cell: Option<Cell>,
    /// As x and y.
    pub point: [f64; 2],
}

/// One `--to` of a runner.
#[derive(Clone, Copy, Debug)]
pub enum RouteTo {
    Position(Position),
    Outside,
}

/// One `--to` of a rescue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RescueTo {
    Target(RescueTarget),
    EachOther,
}

impl RescueTo {
    pub fn target(&self) -> Option<RescueTarget> {
        match *self {
            Self::Target(target) => Some(target),
            Self::EachOther => None,
        }
    }
}

/// Takes one of these words, and gives its meaning.
pub fn one_of<T: Copy + Send + Sync>(
    words: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|&(word, _)| word)).try_map(|given| {
        let found = words.iter().find(|(word, _)| *word == given);
        found.map(|&(_, meaning)| meaning).ok_or("an unknown word")
    })
}

pub fn amount(text: &str) -> Result<f64, String> {
    let amount = text
        .parse()
        .ok()
        .filter(|amount| (0.0..=f64::MAX).contains(amount));
    amount.ok_or_else(|| "it is a number from 0 up, such as 6 or 0.25".to_owned())
}

fn pair<T: FromStr>(text: &str) -> Option<[T; 2]> {
    // PowerShell passes an unquoted 3,4 as "3 4".
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    let numbers: Option<Vec<T>> = parts.map(|part| part.parse().ok()).collect();
    numbers?.try_into().ok()
}

fn cell(text: &str) -> Result<Cell, String> {
    let [row, col] = pair(text).ok_or(CELL_SYNTAX)?;
    Ok(Cell::new(row, col))
}

pub fn position(text: &str) -> Result<Position, String> {
    Ok(Position {
        cell: cell(text).ok(),
        point: pair(text).ok_or(CELL_SYNTAX)?,
    })
}

pub fn route_target(text: &str) -> Result<RouteTo, String> {
    match text {
        "outside" => Ok(RouteTo::Outside),
        _ => position(text)
            .map(RouteTo::Position)
            .map_err(|error| error + "; or say `outside`"),
    }
}

pub fn rescue_target(text: &str) -> Result<RescueTo, String> {
    let hint = "; or say `outside`, `goals` or `each-other`";
    let target = match text {
        "each-other" => return Ok(RescueTo::EachOther),
        "goals" => RescueTarget::Goals,
        "outside" => RescueTarget::Outside,
        _ => RescueTarget::Cell(cell(text).map_err(|error| error + hint)?),
    };
    Ok(RescueTo::Target(target))
}

pub fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or_else(|| "a size is ROWSxCOLS, such as 20x30".to_owned())
}

pub fn nodata(text: &str) -> Result<NoData, String> {
    match text.parse() {
        Ok(value) => Ok(NoData::Value(value)),
        Err(_) if text.eq_ignore_ascii_case("none") => Ok(NoData::Nothing),
        Err(_) => Err("it is a number such as -9999 or 0, or `none`".to_owned()),
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "a time is 0.001 to 86400 seconds".to_owned())
}
