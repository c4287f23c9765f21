//! Recognises a problem by trying each one's reader on the start of the input.

use gridrun_formats::{Fault, Input, ReadError};

use crate::{Cases, PROBLEMS, Problem};

type Result<T> = std::result::Result<T, ReadError>;

const FIRST_LOOK: usize = 32 << 10;

/// The problem whose first case the input fits. Nothing is consumed.
///
/// It looks at ever more of the input until one question is left, which the first row usually
/// settles. Until then the text is held in memory.
pub fn detect(input: &mut Input<'_>) -> Result<&'static Problem> {
    let (mut candidates, mut wanted): (Vec<&'static Problem>, usize) =
        (PROBLEMS.iter().collect(), FIRST_LOOK);
    loop {
        let text = input.peek(wanted)?;
        let is_whole = text.len() < wanted;
        let whole_lines = memchr::memrchr2(b'\n', b'\r', text).map_or(0, |end| end + 1);
        let text = if is_whole { text } else { &text[..whole_lines] };
        let trials: Vec<Trial> = candidates
            .iter()
            .map(|&problem| Trial::new(problem, text))
            .collect::<Result<_>>()?;
        let is_open = |trial: &Trial| {
            !is_whole
                && trial
                    .error
                    .as_ref()
                    .is_some_and(|error| error.fault == Fault::StopsEarly)
        };
        candidates = trials
            .iter()
            .filter(|trial| trial.error.is_none() || is_open(trial))
            .map(|trial| trial.problem)
            .collect();
        let is_settled = !trials.iter().any(is_open);
        match candidates[..] {
            [] => return Err(closest(trials)),
            [first, ..]
                if first.lookalike.is_none()
                    && candidates.iter().all(|other| asks_the_same(first, other)) =>
            {
                return Ok(first);
            }
            _ if is_settled => return Err(ambiguous(&candidates)),
            _ => wanted = 2 * wanted.max(text.len()),
        }
    }
}

/// One reader's try at the first case.
struct Trial {
    problem: &'static Problem,
    lines_read: usize,
    error: Option<ReadError>,
}

impl Trial {
    fn new(problem: &'static Problem, text: &[u8]) -> Result<Self> {
        let mut input = Input::from_bytes(text)?;
        let error = Cases::new(problem, &mut input)
            .and_then(|mut cases| cases.next_case())
            .err();
        Ok(Self {
            problem,
            lines_read: input.line,
            error,
        })
    }
}

fn asks_the_same(a: &Problem, b: &Problem) -> bool {
    a.input == b.input && a.rules == b.rules && a.output == b.output
}

fn ambiguous(candidates: &[&Problem]) -> ReadError {
    let is_listed = |problem: &&Problem| {
        candidates
            .iter()
            .any(|fit| fit.id == problem.id || fit.lookalike == Some(problem.id))
    };
    let ids: Vec<&str> = PROBLEMS
        .iter()
        .filter(is_listed)
        .map(|problem| problem.id)
        .collect();
    ReadError::new(format!(
        "the input could be {}, which ask different questions",
        ids.join(" or ")
    ))
    .hint(format!("say which, as in --problem {}", ids[0]))
}

/// The error of the reader that came farthest.
fn closest(trials: Vec<Trial>) -> ReadError {
    let progress = |trial: &Trial| {
        let error = trial.error.as_ref()?;
        // A line of numbers is consumed before it is parsed, and a row after.
        let good_lines = trial
            .lines_read
            .saturating_sub(usize::from(error.fault == Fault::Numbers));
        Some((
            good_lines,
            error.fault,
            error.place.as_ref().map(|place| place.column),
        ))
    };
    match trials.into_iter().rev().max_by_key(progress) {
        Some(Trial {
            problem,
            error: Some(error),
            lines_read: 1..,
        }) => error.hint(format!(
            "the input fits no problem; it was read as {}, and --problem names another",
            problem.id
        )),
        Some(Trial {
            error: Some(error), ..
        }) => error,
        _ => ReadError::new("the input fits no problem"),
    }
}
