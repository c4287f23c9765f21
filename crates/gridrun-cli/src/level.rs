//! A map file, with the marks and rules that the options give it.

use gridrun::{Map, Query};
use gridrun_formats::{Marks, maps};
use gridrun_questions::route_query;

use crate::args::{MapFile, Resources, Rules};
use crate::failure::Result;
use crate::source::Source;

pub fn read(file: &MapFile, resources: Resources) -> Result<(Map, Marks)> {
    let source = Source::new(file.map.as_deref());
    let mut input = source.open(resources.threads())?;
    let read = maps::read(&mut input, source.path, file.legend.as_ref());
    let (map, mut marks) = read.map_err(|error| source.blame(error))?;
    if !file.from.is_empty() {
        marks.starts.clone_from(&file.from);
    }
    Ok((map, marks))
}

pub fn read_for_runner(
    file: &MapFile,
    rules: &Rules,
    resources: Resources,
) -> Result<(Map, Query)> {
    let (map, mut marks) = read(file, resources)?;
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
