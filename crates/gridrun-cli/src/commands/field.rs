use gridrun::FieldKind;
use gridrun_formats::export;
use gridrun_questions::{Rules, Subject};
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

pub fn run(options: &Field, resources: Resources) -> Result<()> {
    let file = OutputFile::new(
        &options.output,
        &[
            ("npy", Format::Npy),
            ("csv", Format::Csv),
            ("png", Format::Png),
        ],
    )?;
    let (map, query) = level::read_for_runner(&options.file, &options.rules)?;
    let query = Rules::from(&options.rules).apply(query, Subject::Counts(options.kind))?;
    if options.kind == FieldKind::Flood && query.get_sources().is_empty() {
        console::warning(
            "there is no hazard source, so nothing floods; --hazard ROW,COL gives one",
        );
    }
    let field = resources.searcher().field(&map, &query, options.kind)?;
    let mut largest = None;
    file.write(|output| match file.kind {
        Format::Npy => export::field_npy(&field, output),
        Format::Csv => export::field_csv(&field, output),
        Format::Png => heat::write(&map, &field, output).map(|value| largest = value),
    })?;
    if let Some(largest) = largest {
        console::note(&format!(
            "Violet is 0 and yellow is {largest}. Walls are black, and cells with no value white."
        ));
    }
    Ok(())
}
