use gridrun::{CostField, Map, Query};
use gridrun_formats::export;
use gridrun_questions::{Measure, Subject};
use gridrun_render::heat;

use crate::args::{Field, Resources};
use crate::failure::Result;
use crate::output_file::OutputFile;
use crate::{console, level};

#[derive(Clone, Copy)]
enum Format {
    Npy,
    Csv,
    Png,
}

const FORMATS: [(&str, Format); 3] = [
    ("npy", Format::Npy),
    ("csv", Format::Csv),
    ("png", Format::Png),
];

pub fn run(options: &Field, resources: Resources) -> Result<()> {
    let file = OutputFile::new(&options.output, &FORMATS)?;
    let subject = Subject::Field(options.kind);
    let (level, query) = level::read_for_runner(&options.runner, subject, None)?;
    if subject.is_backward() && !options.runner.file.from.is_empty() {
        console::warning("--from changes nothing, as this field has the way from every cell");
    }
    warn_of_no_hazard(subject, &query);
    let (map, mut searcher) = (level.map(), resources.searcher());
    let explain = |error| level.explain(error);
    match options.kind {
        Measure::Count(kind) => {
            let field = searcher.field(map, &query, kind).map_err(explain)?;
            write_counts(&file, map, &field)
        }
        Measure::Cost(kind) => {
            let field = searcher.cost_field(map, &query, kind).map_err(explain)?;
            // Writing may make a table of its own, so the search's tables go first.
            drop(searcher);
            write_costs(&file, map, &field)
        }
    }
}

fn warn_of_no_hazard(subject: Subject, query: &Query) {
    if !query.get_sources().is_empty() || query.get_deadlines().is_some() {
        return;
    }
    match subject {
        Subject::FLOOD => console::warning(
            "there is no hazard source, so nothing floods; --hazard ROW,COL gives one",
        ),
        Subject::SPARE => console::warning(
            "there is no hazard source and no deadline, so nothing closes; give --hazard or --deadlines",
        ),
        _ => (),
    }
}

fn write_counts(file: &OutputFile<Format>, map: &Map, field: &gridrun::Field) -> Result<()> {
    let mut largest = None;
    file.write(|output| match file.kind {
        Format::Npy => export::field_npy(field, output),
        Format::Csv => export::field_csv(field, output),
        Format::Png => heat::write(map, field, output).map(|value| largest = value),
    })?;
    if let Some(largest) = largest {
        console::note(&format!(
            "Violet is 0 and yellow is {largest}. Walls are black, and cells with no value white."
        ));
    }
    Ok(())
}

fn write_costs(file: &OutputFile<Format>, map: &Map, field: &CostField) -> Result<()> {
    let mut key = None;
    file.write(|output| match file.kind {
        Format::Npy => export::cost_field_npy(field, output),
        Format::Csv => export::cost_field_csv(field, output),
        Format::Png => heat::write_costs(map, field, output).map(|words| key = Some(words)),
    })?;
    if let Some(key) = key {
        console::note(&format!("Walls are black; {key}."));
    }
    Ok(())
}
