use gridrun::Error;
use gridrun_contests::{Case, Cases, Problem, detect};
use gridrun_formats::{Input, ReadError};
use gridrun_questions::Detail;

use crate::args::{Resources, Solve};
use crate::console;
use crate::failure::Result;
use crate::pictures::Pictures;
use crate::source::Source;

/// Cases are read ahead, to share out among threads, until they have this many cells.
const BATCH_CELLS: usize = 1 << 23;
/// Fewer are solved before a thread has started.
const CELLS_FOR_THREADS: usize = 1 << 18;
/// Even a tiny case takes the time and the memory of this many cells.
const LEAST_CELLS: usize = 1 << 10;

pub fn run(options: &Solve, resources: Resources) -> Result<()> {
    let pictures = Pictures::prepare(&options.pictures, options.json)?;
    let source = Source::new(options.file.as_deref());
    let blame = |error: ReadError| source.blame(error);
    let mut input = source.open_until_complete(resources.threads(), |input| {
        read_through(options.problem, input)
    })?;
    let problem = options
        .problem
        .map_or_else(|| detect(&mut input), Ok)
        .map_err(blame)?;
    let mut cases = Cases::new(problem, &mut input).map_err(blame)?;
    pictures
        .iter()
        .try_for_each(|pictures| pictures.check_case(cases.count))?;
    let mut pictured = None;
    // Nothing is printed until all is read: half an output could pass for a whole one.
    let (mut output, mut done) = (String::new(), 0);
    loop {
        let (batch, cells) = read_batch(&mut cases).map_err(blame)?;
        if batch.is_empty() {
            break;
        }
        let threads = resources.threads().only_if(cells >= CELLS_FOR_THREADS);
        let is_shared = batch.len() > 1;
        let searcher = || {
            if is_shared {
                resources.searcher().threads(1)
            } else {
                resources.searcher()
            }
        };
        let results = threads.map(
            batch.into_iter().enumerate(),
            searcher,
            |searcher, (index, case)| {
                let number = done + index as u64 + 1;
                let picture = pictures.as_ref().filter(|pictures| pictures.case == number);
                let detail = match picture {
                    Some(pictures) => pictures.detail(),
                    None if options.json => Detail::Routes,
                    None => Detail::Number,
                };
                let answer = problem.solve(searcher, &case, detail)?;
                let text = match options.json {
                    true => problem.json_line(number, &answer),
                    false => problem.output.text(&answer),
                };
                Ok::<_, Error>((text, picture.map(|_| (case, answer))))
            },
        );
        for result in results {
            let (text, kept) = result?;
            output += &text;
            pictured = pictured.or(kept);
            done += 1;
        }
    }
    console::print(&output)?;
    let Some((pictures, (case, answer))) = pictures.zip(pictured) else {
        return Ok(());
    };
    let number = if done > 1 {
        format!(", case {}", pictures.case)
    } else {
        String::new()
    };
    pictures.draw(
        &case.map,
        &answer,
        &format!("{}: {}{number}", problem.id, source.title()),
    )
}

/// Reads a whole input, to learn whether it is one.
pub fn read_through(
    problem: Option<&'static Problem>,
    input: &mut Input<'_>,
) -> Result<(), ReadError> {
    let problem = problem.map_or_else(|| detect(input), Ok)?;
    let mut cases = Cases::new(problem, input)?;
    while cases.next_case()?.is_some() {}
    Ok(())
}

fn read_batch(cases: &mut Cases<'_, '_>) -> Result<(Vec<Case>, usize), ReadError> {
    let (mut batch, mut cells) = (Vec::new(), 0);
    while cells < BATCH_CELLS
        && let Some(case) = cases.next_case()?
    {
        cells += (case.map.rows() * case.map.cols()).max(LEAST_CELLS);
        batch.push(case);
    }
    Ok((batch, cells))
}
