//! `route` and `rescue`: one question about one map.

use gridrun::{Cell, Map, NoWay};
use gridrun_formats::{Question, Solution, counted, export, maps};

use super::batch;
use crate::args::{Machine, MapFile, Rescue, Route, Rules, Target};
use crate::console;
use crate::failure::{Failure, Result};
use crate::source::Source;

/// A sentence names at most this many doors.
const DOORS_NAMED: usize = 12;

pub fn route(options: &Route, machine: Machine) -> Result<()> {
    let queries = options.queries.as_deref().map(|path| Source::new(Some(path)));
    if queries.is_some_and(|queries| {
        queries.path.is_none() && Source::new(options.file.map.as_deref()).path.is_none()
    }) {
        return Err(Failure::new("the map and the queries cannot both come from standard input"));
    }
    let (map, question) = read_with_rules(&options.file, &options.rules, machine)?;
    match queries {
        Some(queries) => batch::run(&map, question, queries, options.json, machine),
        None => answer(&map, &question, options.json, machine),
    }
}

pub fn rescue(options: &Rescue, machine: Machine) -> Result<()> {
    if options.to.contains(&Target::EachOther) && options.to.iter().any(|&target| target != Target::EachOther)
    {
        return Err(Failure::new("--to each-other cannot be combined with another --to"));
    }
    let (map, mut question) = read(&options.file, machine)?;
    if options.to.contains(&Target::Goals) && question.goals.is_empty() {
        return Err(gridrun::Error::Missing(gridrun::Mark::Goal).into());
    }
    (question.is_rescue, question.outside, question.sources) = (true, question.goals.is_empty(), Vec::new());
    aim(&mut question, &options.to);
    answer(&map, &question, options.json, machine)
}

fn read(file: &MapFile, machine: Machine) -> Result<(Map, Question)> {
    let source = Source::new(file.map.as_deref());
    let read = maps::read(&mut source.open(machine.threads())?, source.path, file.legend.as_ref());
    let (map, mut question) = read.map_err(|error| source.blame(error))?;
    if !file.from.is_empty() {
        question.starts.clone_from(&file.from);
    }
    Ok((map, question))
}

pub fn read_with_rules(file: &MapFile, rules: &Rules, machine: Machine) -> Result<(Map, Question)> {
    let (map, mut question) = read(file, machine)?;
    aim(&mut question, &rules.to);
    if !rules.hazard.is_empty() {
        question.sources.clone_from(&rules.hazard);
    }
    let Rules { dash, directions, hazard_speed, hazard_delay, max_doors, minimize, .. } = *rules;
    Ok((map, Question { dash, directions, hazard_speed, hazard_delay, max_doors, minimize, ..question }))
}

fn aim(question: &mut Question, targets: &[Target]) {
    if targets.is_empty() {
        return;
    }
    if !targets.contains(&Target::Goals) {
        question.goals.clear();
    }
    question.outside = targets.contains(&Target::Outside);
    question.goals.extend(targets.iter().filter_map(|target| match target {
        Target::Cell(cell) => Some(cell),
        _ => None,
    }));
}

fn answer(map: &Map, question: &Question, json: bool, machine: Machine) -> Result<()> {
    let searcher = &mut machine.searcher();
    let (solution, no_way) = question.solve_or_explain(searcher, map)?;
    console::print(&match (json, no_way) {
        (true, _) => export::json(question.is_rescue, &solution, no_way),
        (false, Some(no_way)) => refusal(question, no_way),
        (false, None) => sentence(question, &solution),
    })
}

fn refusal(question: &Question, (person, no_way): (usize, NoWay)) -> String {
    match question.is_rescue {
        true => format!("No way for the person at {}: {no_way}.\n", question.starts[person]),
        false => format!("No way: {no_way}.\n"),
    }
}

fn sentence(question: &Question, Solution { routes, doors, .. }: &Solution) -> String {
    let mut named: Vec<String> = doors.iter().take(DOORS_NAMED).map(Cell::to_string).collect();
    named.extend((doors.len() > DOORS_NAMED).then(|| "…".to_owned()));
    let list = if doors.is_empty() { String::new() } else { format!(": {}", named.join(" ")) };
    let (door_count, route) = (counted(doors.len(), "door"), &routes[0]);
    if question.is_rescue {
        let people =
            if routes.len() == 1 { "1 person".to_owned() } else { format!("{} people", routes.len()) };
        return format!("{door_count} to open for {people}{list}.\n");
    }
    let through = if doors.is_empty() { String::new() } else { format!(", through {door_count}{list}") };
    format!(
        "{} from {} to {}{through}.\n",
        counted(route.len() - 1, "move"),
        route[0],
        route[route.len() - 1]
    )
}
