//! The general search on the built-in rules.

use crate::bits::{Scratch, Zeroed};
use crate::cost::goals::Goals;
use crate::cost::plan::{Costing, patience};
use crate::cost::tree::{Label, Tree};
use crate::cost::{Network, Seed, horizon, sweep};
use crate::error::Result;
use crate::runner::{Doors, Runner, State};
use crate::space::search::{self, Aim, Outcome};
use crate::task::Task;
use crate::unstable::Search;
use crate::way::Way;
use crate::{Keys, Minimize};

pub fn route(scratch: &mut Scratch, task: Task<'_>) -> Result<Option<Way>> {
    let (aim, doors) = match task.objective {
        Minimize::Doors => (
            Aim::FewestTolls,
            Doors::Toll(task.max_doors.unwrap_or(u32::MAX)),
        ),
        _ => (Aim::Quickest, doors_under(task)),
    };
    let relaxed = Costing::of(relaxed(task)).map(Costing::network);
    let mut guide = Zeroed::default();
    horizon::in_time(scratch, Network::new(task), |scratch, network| {
        loop {
            let (seeds, goals) = (network.start_seeds()?, Goals::of(&network)?);
            let mut runner = Runner::new(task, network, &seeds, goals, doors, scratch.limit)?;
            runner.guide = &guide;
            let unguided = relaxed.filter(|_| guide.is_empty());
            let patience = unguided.map_or(usize::MAX, |_| patience(&network));
            let outcome = run(scratch, &runner, aim, patience)?;
            let Some(relaxed) = unguided.filter(|_| !outcome.is_whole) else {
                let path = outcome.path()?;
                return path.map(|path| runner.way_along(&path)).transpose();
            };
            // The search proves long, so it starts again with each cell's cost to a goal as its estimate.
            scratch.searches.add(Search::GuidedGeneral);
            guide = sweep::costs_to_goals(scratch, relaxed)?;
        }
    })
}

/// Without the rules that can only make a route worse, and that no sweep follows.
fn relaxed(task: Task<'_>) -> Task<'_> {
    Task {
        objective: match task.objective {
            Minimize::Doors => Minimize::Moves,
            objective => objective,
        },
        max_doors: None,
        locks: None,
        closures: &[],
        turn_cost: None,
        ..task
    }
}

pub fn doors_under(task: Task<'_>) -> Doors {
    task.max_doors.map_or(Doors::Free, Doors::Toll)
}

/// The best way to each cell within `most`, over all ways of being in it.
pub fn tree(
    scratch: &mut Scratch,
    task: Task<'_>,
    network: Network<'_>,
    seeds: &[Seed],
    doors: Doors,
    most: Option<f64>,
) -> Result<Tree> {
    let (limit, goals) = (scratch.limit, Goals::none(f64::INFINITY));
    let runner = Runner::new(task, network, seeds, goals, doors, limit)?;
    let outcome = run(scratch, &runner, Aim::Everywhere(most), usize::MAX)?;
    let in_cell = |label: search::Label<State, f64>| Label {
        time: label.time,
        state: label.state.place,
        parent: label.parent,
    };
    let labels = outcome.labels.into_iter().map(in_cell).collect();
    Tree::new(labels, outcome.best, network.job.layout.cells(), limit)
}

/// For a task that has no route, and no time or budget to blame.
pub fn locks_in_the_way(scratch: &mut Scratch, task: Task<'_>) -> Result<Keys> {
    let (network, goals) = (Network::new(task), Goals::none(f64::INFINITY));
    let seeds = network.start_seeds()?;
    let runner = Runner::new(task, network, &seeds, goals, Doors::Free, scratch.limit)?;
    run(scratch, &runner, Aim::Everywhere(None), usize::MAX)?;
    Ok(runner.locks_in_the_way())
}

fn run<'a>(
    scratch: &mut Scratch,
    runner: &Runner<'a>,
    aim: Aim<f64>,
    patience: usize,
) -> Result<Outcome<Runner<'a>>> {
    scratch.searches.add(Search::General);
    search::run(scratch.kept.get(), scratch.limit, runner, aim, patience)
}
