//! The searches for a cost or a time in every cell.
//!
//! Time to spare is the search from the goals on minus the time: a step adds its cost, and a cell's
//! deadline is a floor under its value.

use super::general;
use crate::CostKind;
use crate::bits::Scratch;
use crate::cost::field::Store;
use crate::cost::plan::Costing;
use crate::cost::{Closing, Network, Timing, horizon};
use crate::error::Result;
use crate::real::{last_digit, rounding, snapped};
use crate::task::Task;

pub fn store(scratch: &mut Scratch, task: Task<'_>, kind: CostKind) -> Result<Store> {
    let costing = Costing::of(task);
    let network = costing.map_or_else(|| Network::new(task), Costing::network);
    let closing = horizon::closing_of_field(scratch, &network, task.within)?;
    let never = never(task, &network, closing.as_ref());
    let mut network = network;
    let seeds = match kind {
        CostKind::FromStart => {
            network.timing = closing.as_ref().map_or(Timing::Free, Timing::Arriving);
            network.start_seeds()?
        }
        CostKind::ToGoal => {
            network = network.backwards();
            network.goal_seeds(0.0, scratch.limit)?
        }
        CostKind::Spare => {
            network = network.backwards();
            network.timing = closing.as_ref().map_or(Timing::Free, Timing::Leaving);
            network.goal_seeds(-never, scratch.limit)?
        }
    };
    let most = task.within.map(|most| most + rounding(most.abs()));
    let mut store = match costing {
        Some(costing) => costing.field(scratch, network, &seeds, most)?,
        None => {
            let doors = general::doors_under(task);
            Store::Sparse(general::tree(scratch, task, network, &seeds, doors, most)?)
        }
    };
    if kind == CostKind::Spare {
        store.turn_into_times(time_to_spare(closing.as_ref(), never));
    }
    if let Some(closing) = closing {
        closing.give_back(scratch);
    }
    Ok(store)
}

/// From a value of the search to the time that it stands for.
fn time_to_spare(closing: Option<&Closing<'_>>, never: f64) -> impl Fn(f64) -> f64 {
    let (epoch, latest) = closing.map_or((0.0, 0.0), |closing| (closing.epoch, closing.latest));
    // People compare these with a time in decimals, so a tie but for rounding has to come out a tie.
    let margin = rounding(latest);
    move |value| {
        let time = epoch - value;
        match value <= -never / 2.0 {
            true => f64::INFINITY,
            false => snapped(time, margin + 2.0 * last_digit(time).abs()),
        }
    }
}

/// What stands for "never" in time to spare. It is finite, so that from a safe cell the steps still
/// lead along the cheapest way, unless a deadline is so vast that steps vanish beside it.
/// It is so late that half of it is past every deadline after any route.
fn never(task: Task<'_>, network: &Network<'_>, closing: Option<&Closing<'_>>) -> f64 {
    let sides = (task.job.layout.rows + task.job.layout.cols) as f64;
    let offsets = task.own_steps.into_iter().flatten();
    let lengths = offsets.map(|&offset| network.length(offset).min(sides));
    let longest_route = network.longest_route() * lengths.fold(1.0, f64::max);
    let latest = closing.map_or(0.0, |closing| closing.latest);
    4.0 * (latest + longest_route + 1.0)
}
