//! `route --queries`.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridrun::{Error, Map, Mark, Reason, Searcher};
use gridrun_formats::queries::{self, Pair};
use gridrun_formats::{Question, export};

use crate::args::Machine;
use crate::console::{self, Progress};
use crate::failure::Result;
use crate::source::Source;

/// Queries that are answered, and then printed, together.
const CHUNK: usize = 2048;
/// Queries times cells. Less is done before a thread has started.
const WORK_FOR_THREADS: usize = 1 << 22;

pub fn run(
    map: &Map,
    question: Question,
    source: Source<'_>,
    json: bool,
    machine: Machine,
) -> Result<()> {
    let pairs = queries::read(&mut source.open(machine.threads())?, map)
        .map_err(|error| source.blame(error))?;
    if pairs.is_empty() {
        console::warning(&format!("{} holds no query", source.name()));
    }
    let threads = machine
        .threads()
        .only_if(pairs.len().saturating_mul(map.rows() * map.cols()) >= WORK_FOR_THREADS);
    let (progress, done) = (Progress::new(), AtomicUsize::new(0));
    for chunk in pairs.chunks(CHUNK) {
        let worker = || (machine.searcher(), question.clone());
        let answers = threads.map(
            chunk.iter(),
            worker,
            |(searcher, question), &Pair { from, to, .. }| {
                (question.starts, question.goals) = (vec![from], vec![to]);
                progress.show("queries", done.fetch_add(1, Ordering::Relaxed), pairs.len());
                answer(searcher, map, question, json)
            },
        );
        progress.clear();
        let mut output = String::new();
        for (pair, answer) in chunk.iter().zip(answers) {
            output += &answer.or_else(|error| excuse(error, source, pair.line, json))?;
        }
        console::print(&output)?;
    }
    Ok(())
}

fn answer(
    searcher: &mut Searcher,
    map: &Map,
    question: &Question,
    json: bool,
) -> Result<String, Error> {
    if json {
        let (solution, no_way) = question.solve_or_explain(searcher, map)?;
        return Ok(export::json(false, &solution, no_way));
    }
    Ok(question
        .count(searcher, map)?
        .map_or("-1\n".to_owned(), |moves| format!("{moves}\n")))
}

/// One query that ends in a bad place does not stop the others.
fn excuse(error: Error, source: Source<'_>, line: usize, json: bool) -> Result<String> {
    let reason = match error {
        Error::NotFloor {
            mark: Mark::Start | Mark::Goal,
            ..
        } => Reason::WalledOff,
        Error::SourceOnEnd(_) => Reason::Hazard,
        _ => return Err(error.into()),
    };
    console::warning(&gridrun_formats::printable(&format!(
        "{}, line {line}: {error}",
        source.name()
    )));
    Ok(if json {
        export::unasked_json(reason)
    } else {
        "-1\n".to_owned()
    })
}
