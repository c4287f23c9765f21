//! `route` and `rescue`: one question about one map.

use gridrun::{Map, RescueQuery};
use gridrun_questions::json::{self, Report};
use gridrun_questions::{Detail, Question, RescueTarget, Rules, Subject, rescue_query};

use super::batch;
use crate::args::{MapFile, PictureOptions, Rescue, RescueTo, Resources, Route};
use crate::failure::{Failure, Result};
use crate::input_file::InputFile;
use crate::pictures::Pictures;
use crate::{console, level};

/// A sentence names at most this many doors.
const DOORS_NAMED: usize = 12;

pub fn route(options: &Route, resources: Resources) -> Result<()> {
    let output = Output::prepare(&options.file, options.json, &options.pictures)?;
    let queries = options
        .queries
        .as_deref()
        .map(|path| InputFile::new(Some(path)));
    let map_is_piped = InputFile::new(options.file.map.as_deref()).path.is_none();
    if map_is_piped && queries.is_some_and(|queries| queries.path.is_none()) {
        return Err(Failure::new(
            "the map and the queries cannot both come from standard input",
        ));
    }
    let (map, query) = level::read_for_runner(&options.file, &options.rules)?;
    let query = Rules::from(&options.rules).apply(query, Subject::Route)?;
    match queries {
        Some(queries) => batch::run(&map, &query, queries, options.json, resources),
        None => output.answer(&map, &Question::Route(query), resources),
    }
}

pub fn rescue(options: &Rescue, resources: Resources) -> Result<()> {
    let targets: Vec<RescueTarget> = options.to.iter().filter_map(RescueTo::target).collect();
    let must_meet = options.to.contains(&RescueTo::EachOther);
    if must_meet && !targets.is_empty() {
        return Err(Failure::new(
            "--to each-other cannot be combined with another --to",
        ));
    }
    let output = Output::prepare(&options.file, options.json, &options.pictures)?;
    let (map, marks) = level::read(&options.file)?;
    let query = match must_meet {
        true => RescueQuery::new(&marks.starts),
        false => rescue_query(&marks, &targets)?,
    };
    output.answer(&map, &Question::Rescue(query), resources)
}

/// How the answer is to be shown.
struct Output {
    title: String,
    json: bool,
    pictures: Option<Pictures>,
}

impl Output {
    fn prepare(file: &MapFile, json: bool, options: &PictureOptions) -> Result<Self> {
        let pictures = Pictures::prepare(options, json)?;
        if let Some(pictures) = &pictures {
            pictures.check_case(1)?;
        }
        let title = InputFile::new(file.map.as_deref()).title();
        Ok(Self {
            title,
            json,
            pictures,
        })
    }

    fn answer(&self, map: &Map, question: &Question, resources: Resources) -> Result<()> {
        let detail = self
            .pictures
            .as_ref()
            .map_or(Detail::Reason, Pictures::detail);
        let answer = question.answer(&mut resources.searcher(), map, detail)?;
        let text = match self.json {
            true => json::line(&Report::of(&answer)),
            false => answer.sentence(DOORS_NAMED) + "\n",
        };
        console::print(&text)?;
        match &self.pictures {
            Some(pictures) => pictures.draw(map, &answer, &self.title),
            None => Ok(()),
        }
    }
}
