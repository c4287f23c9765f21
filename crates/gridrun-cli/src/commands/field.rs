use std::io::{self, Write};

use gridrun::{CostKind, FieldKind, Map, Query, Subject};
use gridrun_formats::OutputFile;
use gridrun_questions::{Values, is_backward};
use gridrun_render::heat;

use crate::args::{Field, Resources};
use crate::failure::Result;
use crate::outputs::{self, Outputs};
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

pub fn run(options: &Field, outputs: &Outputs<'_>, resources: Resources) -> Result<()> {
    let file = OutputFile::new(&options.output, &FORMATS)?;
    let subject = options.kind.subject();
    let (level, query) = level::read_for_runner(&options.runner, subject, None)?;
    outputs.check_image(&level)?;
    if is_backward(subject) && !options.runner.file.from.is_empty() {
        console::warning("--from changes nothing, as this field has the way from every cell");
    }
    warn_of_no_hazard(subject, &query);
    // Writing may make a table of its own, so the searcher and its tables go first.
    let values = level.field(&mut resources.searcher(), &query, options.kind)?;
    let mut key = None;
    let draft = file.draft(|output| match file.kind {
        Format::Npy => values.write_npy(output),
        Format::Csv => values.write_csv(output),
        Format::Png => write_heat(level.map(), &values, output).map(|words| key = words),
    })?;
    outputs::publish([draft])?;
    if let Some(key) = key {
        console::note(&key);
    }
    Ok(())
}

fn warn_of_no_hazard(subject: Subject, query: &Query) {
    if !query.get_sources().is_empty() || query.get_deadlines().is_some() {
        return;
    }
    match subject {
        Subject::Field(FieldKind::Flood) => console::warning(
            "there is no hazard source, so nothing floods; --hazard ROW,COL gives one",
        ),
        Subject::CostField(CostKind::Spare) => console::warning(
            "there is no hazard source and no deadline, so nothing closes; give --hazard or --deadlines",
        ),
        _ => (),
    }
}

/// It returns what the colours mean.
fn write_heat(map: &Map, values: &Values, output: &mut dyn Write) -> io::Result<Option<String>> {
    Ok(match values {
        Values::Counts(field) => heat::write(map, field, output)?.map(|largest| {
            format!("Violet is 0 and yellow is {largest}. Walls are black, and cells with no value white.")
        }),
        Values::Costs(field) => {
            let key = heat::write_costs(map, field, output)?;
            Some(format!("Walls are black; {key}."))
        }
    })
}
