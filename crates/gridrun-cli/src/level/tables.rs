//! The files that are laid over a map.

use gridrun::Query;
use gridrun_formats::{Input, Listed, ReadError, barriers, closures, links, queries, tables};
use gridrun_questions::Level;
use gridrun_questions::options::Table;

use crate::args::Runner;
use crate::console;
use crate::failure::Result;
use crate::input_file::InputFile;

/// Adds what the file holds to the level, or to the query.
pub fn add(
    (table, file): (Table, InputFile<'_>),
    level: &mut Level,
    query: Query,
    options: &Runner,
) -> Result<Query> {
    let frame = level.units().frame().copied();
    let as_table = reading(file, options);
    let as_list = queries::Options {
        frame: frame.as_ref(),
        labels: options.file.labels,
    };
    match table {
        Table::Costs => file.read(|input| level.add_costs(input, &as_table))?,
        Table::Links => {
            for link in rows(file, |input| links::read(input, level.map(), &as_list))? {
                level.map_mut().set_link(link.from, link.to, link.cost)?;
            }
        }
        Table::Barriers => {
            for (from, to) in rows(file, |input| barriers::read(input, level.map(), &as_list))? {
                level.map_mut().set_barrier(from, to, true)?;
            }
        }
        Table::Deadlines => {
            let nodata = options.nodata.unwrap_or_default();
            let deadlines = file.read(|input| level.read_deadlines(input, &as_table, nodata))?;
            return Ok(query.deadlines(deadlines));
        }
        Table::Closures => {
            let closures = rows(file, |input| closures::read(input, level.map(), &as_list))?;
            return Ok(query.closures(closures));
        }
    }
    Ok(query)
}

/// How to read a table with an entry for each cell.
pub fn reading<'a>(file: InputFile<'a>, options: &Runner) -> tables::Options<'a> {
    tables::Options {
        path: file.path,
        labels: options.file.labels,
    }
}

fn rows<T>(
    file: InputFile<'_>,
    reader: impl FnOnce(&mut Input<'_>) -> Result<Listed<T>, ReadError>,
) -> Result<Vec<T>> {
    let listed = file.read(reader)?;
    listed.warnings.iter().for_each(|note| file.warn(note));
    if listed.items.is_empty() {
        console::warning(&format!(
            "{} holds no row, so it changes nothing",
            file.name()
        ));
    }
    Ok(listed.items)
}
