//! `route` and `rescue`: one question about one map.

use gridrun::Map;
use gridrun_formats::{Question, export, maps};

use super::batch;
use crate::args::{Machine, MapFile, PictureOptions, Rescue, Route, Rules, Target};
use crate::console;
use crate::failure::{Failure, Result};
use crate::pictures::Pictures;
use crate::source::Source;

/// A sentence names at most this many doors.
const DOORS_NAMED: usize = 12;

pub fn route(options: &Route, machine: Machine) -> Result<()> {
    let queries = options
        .queries
        .as_deref()
        .map(|path| Source::new(Some(path)));
    if queries.is_some_and(|queries| {
        queries.path.is_none() && Source::new(options.file.map.as_deref()).path.is_none()
    }) {
        return Err(Failure::new(
            "the map and the queries cannot both come from standard input",
        ));
    }
    let pictures = prepare(&options.pictures, options.json)?;
    let (map, question) = read_with_rules(&options.file, &options.rules, machine)?;
    match queries {
        Some(queries) => batch::run(&map, question, queries, options.json, machine),
        None => answer(
            &map,
            &question,
            &options.file,
            options.json,
            pictures,
            machine,
        ),
    }
}

pub fn rescue(options: &Rescue, machine: Machine) -> Result<()> {
    if options.to.contains(&Target::EachOther)
        && options.to.iter().any(|&target| target != Target::EachOther)
    {
        return Err(Failure::new(
            "--to each-other cannot be combined with another --to",
        ));
    }
    let pictures = prepare(&options.pictures, options.json)?;
    let (map, mut question) = read(&options.file, machine)?;
    if options.to.contains(&Target::Goals) && question.goals.is_empty() {
        return Err(gridrun::Error::Missing(gridrun::Mark::Goal).into());
    }
    (question.is_rescue, question.outside, question.sources) =
        (true, question.goals.is_empty(), Vec::new());
    aim(&mut question, &options.to);
    answer(
        &map,
        &question,
        &options.file,
        options.json,
        pictures,
        machine,
    )
}

fn read(file: &MapFile, machine: Machine) -> Result<(Map, Question)> {
    let source = Source::new(file.map.as_deref());
    let read = maps::read(
        &mut source.open(machine.threads())?,
        source.path,
        file.legend.as_ref(),
    );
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
    let Rules {
        dash,
        directions,
        hazard_speed,
        hazard_delay,
        max_doors,
        minimize,
        ..
    } = *rules;
    Ok((
        map,
        Question {
            dash,
            directions,
            hazard_speed,
            hazard_delay,
            max_doors,
            minimize,
            ..question
        },
    ))
}

fn aim(question: &mut Question, targets: &[Target]) {
    if targets.is_empty() {
        return;
    }
    if !targets.contains(&Target::Goals) {
        question.goals.clear();
    }
    question.outside = targets.contains(&Target::Outside);
    question
        .goals
        .extend(targets.iter().filter_map(|target| match target {
            Target::Cell(cell) => Some(cell),
            _ => None,
        }));
}

fn prepare(options: &PictureOptions, json: bool) -> Result<Option<Pictures>> {
    let pictures = Pictures::prepare(options, json)?;
    pictures
        .iter()
        .try_for_each(|pictures| pictures.check_case(1))?;
    Ok(pictures)
}

fn answer(
    map: &Map,
    question: &Question,
    file: &MapFile,
    json: bool,
    pictures: Option<Pictures>,
    machine: Machine,
) -> Result<()> {
    let (solution, no_way) = question.solve_or_explain(&mut machine.searcher(), map)?;
    console::print(&match json {
        true => export::json(question.is_rescue, &solution, no_way),
        false => export::sentence(question, &solution, no_way, DOORS_NAMED) + "\n",
    })?;
    pictures.map_or(Ok(()), |pictures| {
        pictures.draw(
            map,
            question,
            &Source::new(file.map.as_deref()).title(),
            machine,
        )
    })
}
