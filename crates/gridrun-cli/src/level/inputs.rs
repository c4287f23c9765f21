//! Which files a runner's level is read from.

use gridrun_questions::options::Table;

use crate::args::Runner;
use crate::failure::{Failure, Result};
use crate::input_file::InputFile;

pub struct Inputs<'a> {
    /// With costs and no map, it is the costs.
    pub map: InputFile<'a>,
    /// What is laid over the map, in order.
    pub tables: Vec<(Table, InputFile<'a>)>,
}

impl<'a> Inputs<'a> {
    /// Fails if the options do not agree on where things come from.
    pub fn new(options: &'a Runner, queries: Option<InputFile<'_>>) -> Result<Self> {
        check_costs(options)?;
        let map = InputFile::new(options.map_path());
        let mut named = vec![("map", map)];
        let mut tables = Vec::new();
        for file in &options.flags.files {
            if file.table != Table::Costs || !options.costs_are_the_map() {
                let input = InputFile::new(Some(&file.path));
                named.push((file.name, input));
                tables.push((file.table, input));
            }
        }
        named.extend(queries.map(|file| ("queries", file)));
        check_standard_input(&named)?;
        Ok(Self { map, tables })
    }
}

fn check_standard_input(files: &[(&str, InputFile<'_>)]) -> Result<()> {
    let mut piped = files.iter().filter(|(_, file)| file.path.is_none());
    match (piped.next(), piped.next()) {
        (Some((first, _)), Some((second, _))) => Err(Failure::new(format!(
            "the {first} and the {second} cannot both come from standard input"
        ))),
        _ => Ok(()),
    }
}

fn check_costs(options: &Runner) -> Result<()> {
    let file = &options.file;
    if options.costs().is_some() && file.legend_has_costs() {
        return Err(Failure::new(
            "--costs and a number in --legend both give costs\nhint: leave out one of them",
        ));
    }
    let for_a_map = [
        ("--legend", file.legend.is_some()),
        ("--walls", file.walls.is_some()),
        ("--unknown", file.unknown.is_some()),
    ];
    match for_a_map.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) if options.costs_are_the_map() => Err(Failure::new(format!(
            "{flag} says how to read a map, and there is no MAP\n\
            hint: name one, or `-` for standard input; among costs, a negative one is a wall"
        ))),
        _ => Ok(()),
    }
}
