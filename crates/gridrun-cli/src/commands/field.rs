use gridrun::FieldKind;
use gridrun_formats::export;

use super::route::read_with_rules;
use crate::args::{Field, Machine};
use crate::console;
use crate::failure::Result;
use crate::output_file::OutputFile;

#[derive(Clone, Copy)]
enum Format {
    Npy,
    Csv,
}

pub fn run(options: &Field, machine: Machine) -> Result<()> {
    let file = OutputFile::new(&options.output, &[("npy", Format::Npy), ("csv", Format::Csv)])?;
    let (map, question) = read_with_rules(&options.file, &options.rules, machine)?;
    if options.kind == FieldKind::Flood && question.sources.is_empty() {
        console::warning("there is no hazard source, so nothing floods; --hazard ROW,COL gives one");
    }
    let field = machine.searcher().field(&map, &question.query(), options.kind)?;
    file.write(|output| match file.kind {
        Format::Npy => export::field_npy(&field, output),
        Format::Csv => export::field_csv(&field, output),
    })
}
