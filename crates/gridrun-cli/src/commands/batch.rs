//! `route --queries`.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridrun::{Cell, Error, Map, Query};
use gridrun_formats::queries::{self, Queries};
use gridrun_questions::Detail;
use gridrun_questions::batch::{Batch, Reply};
use gridrun_questions::json::{self, Report};

use crate::args::Resources;
use crate::console;
use crate::failure::Result;
use crate::input_file::InputFile;
use crate::progress::Progress;

/// Queries that are answered, and then printed, together.
const CHUNK: usize = 2048;

/// What is printed for one query.
struct Printed {
    line: String,
    warning: Option<Error>,
}

pub fn run(
    map: &Map,
    query: &Query,
    file: InputFile<'_>,
    json: bool,
    resources: Resources,
) -> Result<()> {
    let mut input = file.open()?;
    let Queries { pairs, warning } =
        queries::read(&mut input, map).map_err(|error| file.blame(error))?;
    if let Some(warning) = warning {
        console::warning(&format!("{}: {warning}", file.name()));
    }
    if pairs.is_empty() {
        console::warning(&format!("{} holds no query", file.name()));
    }
    let detail = if json { Detail::Reason } else { Detail::Number };
    let batch = Batch::new(map, query, detail, resources.memory_limit());
    let progress = Progress::new();
    let done = AtomicUsize::new(0);
    for chunk in pairs.chunks(CHUNK) {
        let ends: Vec<(Cell, Cell)> = chunk.iter().map(|pair| (pair.from, pair.to)).collect();
        let replies = batch.answer(&ends, |reply| {
            progress.show("queries", done.fetch_add(1, Ordering::Relaxed), pairs.len());
            printed(reply, json, batch.counts_cost())
        })?;
        progress.suspend(|| {
            let mut output = String::new();
            for (pair, Printed { line, warning }) in chunk.iter().zip(replies) {
                output += &line;
                if let Some(error) = warning {
                    console::warning(&format!("{}, line {}: {error}", file.name(), pair.line));
                }
            }
            console::print(&output)
        })?;
    }
    Ok(())
}

fn printed(reply: Reply, json: bool, counts_cost: bool) -> Printed {
    let line = match (&reply, json) {
        (Reply::Answered(answer), true) => json::line(&Report::of(answer)),
        (Reply::Unasked { reason, .. }, true) => json::line(&Report::unasked(*reason, counts_cost)),
        (Reply::Answered(answer), false) if let Some(cost) = answer.cost => format!("{cost}\n"),
        (Reply::Answered(answer), false) if let Some(moves) = answer.count => format!("{moves}\n"),
        (_, false) => "-1\n".to_owned(),
    };
    let warning = match reply {
        Reply::Answered(_) => None,
        Reply::Unasked { error, .. } => Some(error),
    };
    Printed { line, warning }
}
