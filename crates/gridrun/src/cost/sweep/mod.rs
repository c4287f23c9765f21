//! Fast sweeping on tiles, with Dijkstra's search beside it for where that does not pay.
//!
//! A cell whose value has fallen is *pending* until it has passed that on. In a swept tile it is
//! a dirty row of that tile, and elsewhere an entry in a heap of cells. Tiles and cells are taken
//! together, least value plus estimate first. A tile may be visited again, but only for so much work;
//! then its cells go one by one, each once. So the whole takes O(*n* log *n*) time at worst.
//!
//! The values end at the same fixed point in any order of visits, and each is a sum along a real route, so they
//! equal those of Dijkstra's search bit for bit. A route stops once nothing that waits could beat its best goal.
//! Deadlines are one more comparison, since coming earlier is never worse.

mod backtrack;
mod corridor;
mod kernel;
mod links;
mod lookahead;
mod search;
mod tile;
mod values;
mod visit;
mod window;

pub use self::links::takes_links;

use rustc_hash::FxHashMap;

use self::links::Landings;
use self::search::{Sweep, Tiles};
use self::tile::{TILE, Tile};
use self::values::Values;
use self::window::Window;
use super::field::Dense;
use super::goals::Goals;
use super::{Network, Seed};
use crate::Cell;
use crate::bits::{Scratch, Zeroed};
use crate::error::Result;
use crate::search::Job;
use crate::way::Way;

/// What sweeps keep from query to query.
#[derive(Default)]
struct Memory {
    /// For routes, and all zeros between them. A field's table becomes the field.
    values: Zeroed<f64>,
    tiles: Tiles,
}

/// The cells of the tiles that hold these, if those are so open that sweeping is at its quickest.
pub fn open_ground_round(job: Job<'_>, cells: impl Iterator<Item = Cell>) -> Option<u64> {
    /// It holds up to about 36 % of scattered walls.
    const CELLS_PER_SQUARE: u32 = 4;
    const SAMPLES: usize = 8;
    let mut tiles: Vec<Tile> = cells.map(Tile::of).collect();
    tiles.sort_unstable();
    tiles.dedup();
    let (mut open, mut squares) = (0, 0);
    for tile in tiles.iter().step_by(1 + tiles.len() / SAMPLES) {
        let own = tile.cells_and_squares(job.layout, job.open);
        open += own.0;
        squares += own.1;
    }
    let area = tiles.len() * TILE * TILE;
    (squares * CELLS_PER_SQUARE >= open).then_some(area as u64)
}

pub fn route(scratch: &mut Scratch, network: Network<'_>, trace: bool) -> Result<Option<Way>> {
    let layout = network.job.layout;
    scratch.limit.admit(layout.cells(), size_of::<f64>())?;
    let Memory { values, tiles } = scratch.kept.get();
    values.fit(layout.cells())?;
    tiles.fit(layout)?;
    let values = Values::zero_for_infinity(&mut values[..layout.cells()]);
    let mut sweep = Sweep::new(
        scratch.backend,
        &network,
        tiles,
        values,
        &mut [],
        Goals::of(&network)?,
    );
    let seeds = network.start_seeds()?;
    sweep.run(&seeds, &mut scratch.searches);
    let found = sweep.goals.best.map(|(goal, cost)| {
        let mut cells = Vec::new();
        if trace {
            cells = backtrack::route(&network, &sweep.values, &sweep.landings, &seeds, goal)?;
            sweep.goals.cut_short(&mut cells);
        }
        network.way_through(cells, cost)
    });
    scratch.effort += sweep.effort;
    sweep.clear_values();
    sweep.clear_tiles();
    found.transpose()
}

/// Each cell's value if that is at most `most`, and the steps that explain it.
pub fn field(
    scratch: &mut Scratch,
    network: Network<'_>,
    seeds: &[Seed],
    most: Option<f64>,
) -> Result<Dense> {
    let layout = network.job.layout;
    scratch.limit.admit(layout.cells(), size_of::<f64>())?;
    let mut steps = Zeroed::new(layout.cells())?;
    let (mut table, landings) = spread(scratch, network, seeds, most, &mut steps)?;
    let values = Values::plain(&mut table);
    let origins = landings.all(&values);
    let links: FxHashMap<_, _> = origins
        .map(|(end, from)| (end, layout.index(from)))
        .collect();
    links.keys().for_each(|&end| steps[end] = 0);
    // Ways end at a seed that nothing has bettered, even if a step is as good.
    for seed in seeds {
        let index = layout.index(seed.cell);
        if seed.value == table[index] {
            steps[index] = 0;
        }
    }
    if let Some(most) = most {
        let too_dear = table.iter_mut().filter(|value| **value > most);
        too_dear.for_each(|value| *value = f64::INFINITY);
    }
    Ok(Dense::new(layout, table, steps, links))
}

/// Each cell's least cost and price to a goal, where nothing closes.
pub fn costs_to_goals(scratch: &mut Scratch, network: Network<'_>) -> Result<Zeroed<f64>> {
    let network = network.backwards();
    let seeds = network.goal_seeds(0.0, scratch.limit)?;
    let (table, _) = spread(scratch, network, &seeds, None, &mut [])?;
    Ok(table)
}

fn spread(
    scratch: &mut Scratch,
    network: Network<'_>,
    seeds: &[Seed],
    most: Option<f64>,
    steps: &mut [u8],
) -> Result<(Zeroed<f64>, Landings)> {
    let layout = network.job.layout;
    scratch.limit.admit(layout.cells(), size_of::<f64>())?;
    let tiles = &mut scratch.kept.get::<Memory>().tiles;
    tiles.fit(layout)?;
    let mut table = Zeroed::filled(layout.cells(), f64::INFINITY)?;
    let values = Values::plain(&mut table);
    let goals = Goals::none(most.unwrap_or(f64::INFINITY));
    let mut sweep = Sweep::new(scratch.backend, &network, tiles, values, steps, goals);
    sweep.run(seeds, &mut scratch.searches);
    let landings = std::mem::take(&mut sweep.landings);
    sweep.clear_tiles();
    Ok((table, landings))
}
