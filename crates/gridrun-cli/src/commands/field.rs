use gridrun::FieldKind;
use gridrun_formats::export;
use gridrun_render::heat;

use super::route::read_with_rules;
use crate::args::{Field, Machine};
use crate::console;
use crate::failure::Result;
use crate::output_file::OutputFile;

#[derive(Clone, Copy)]
enum Format {
    Npy,
    Csv,
    Png,
}

pub fn run(options: &Field, machine: Machine) -> Result<()> {
    let file = OutputFile::new(
        &options.output,
        &[
            ("npy", Format::Npy),
            ("csv", Format::Csv),
            ("png", Format::Png),
        ],
    )?;
    let (map, question) = read_with_rules(&options.file, &options.rules, machine)?;
    if options.kind == FieldKind::Flood && question.sources.is_empty() {
        console::warning(
            "there is no hazard source, so nothing floods; --hazard ROW,COL gives one",
        );
    }
    let field = machine
        .searcher()
        .field(&map, &question.query(), options.kind)?;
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
