//! Which files a runner's level is read from.

use crate::args::Runner;
use crate::failure::{Failure, Result};
use crate::input_file::InputFile;

pub struct Inputs<'a> {
    /// With costs and no map, it is the costs.
    pub map: InputFile<'a>,
    /// Costs to lay over the map.
    pub costs: Option<InputFile<'a>>,
    pub deadlines: Option<InputFile<'a>>,
}

impl<'a> Inputs<'a> {
    /// Fails if the options do not agree on where things come from.
    pub fn new(options: &'a Runner, queries: Option<InputFile<'_>>) -> Result<Self> {
        check_costs(options)?;
        let named = |path| InputFile::new(Some(path));
        let costs = options.costs.as_deref().map(named);
        let inputs = Self {
            map: InputFile::new(options.map_path()),
            costs: costs.filter(|_| !options.costs_are_the_map()),
            deadlines: options.deadlines.as_deref().map(named),
        };
        inputs.check_standard_input(queries)?;
        Ok(inputs)
    }

    fn check_standard_input(&self, queries: Option<InputFile<'_>>) -> Result<()> {
        let files = [
            ("map", Some(self.map)),
            ("costs", self.costs),
            ("deadlines", self.deadlines),
            ("queries", queries),
        ];
        let is_piped = |file: Option<InputFile<'_>>| file.is_some_and(|file| file.path.is_none());
        let mut piped = files.into_iter().filter(|&(_, file)| is_piped(file));
        match (piped.next(), piped.next()) {
            (Some((first, _)), Some((second, _))) => Err(Failure::new(format!(
                "the {first} and the {second} cannot both come from standard input"
            ))),
            _ => Ok(()),
        }
    }
}

fn check_costs(options: &Runner) -> Result<()> {
    let file = &options.file;
    if options.costs.is_some() && file.legend_has_costs() {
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
