//! A map file, with the marks and rules that the options give it.

use gridrun::{Map, Query};
use gridrun_formats::{Marks, maps};
use gridrun_questions::route_query;

use crate::args::{MapFile, Rules};
use crate::failure::Result;
use crate::input_file::InputFile;

pub fn read(file: &MapFile) -> Result<(Map, Marks)> {
    let input_file = InputFile::new(file.map.as_deref());
    let mut input = input_file.open()?;
    let options = maps::Options {
        path: input_file.path,
        legend: file.legend.as_ref(),
        ..Default::default()
    };
    let read = maps::read(&mut input, &options).map_err(|error| input_file.blame(error))?;
    read.warnings.iter().for_each(|note| input_file.warn(note));
    let (map, mut marks) = (read.map, read.marks);
    if !file.from.is_empty() {
        marks.starts.clone_from(&file.from);
    }
    Ok((map, marks))
}

pub fn read_for_runner(file: &MapFile, rules: &Rules) -> Result<(Map, Query)> {
    let (map, mut marks) = read(file)?;
    if !rules.hazard.is_empty() {
        marks.sources.clone_from(&rules.hazard);
    }
    let (cells, ticks) = rules.hazard_speed;
    let mut query = Query::new()
        .dash(rules.dash)
        .directions(rules.directions)
        .hazard_speed(cells, ticks)
        .hazard_delay(rules.hazard_delay)
        .minimize(rules.minimize);
    if let Some(doors) = rules.max_doors {
        query = query.max_doors(doors);
    }
    Ok((map, route_query(query, &marks, &rules.to)))
}
