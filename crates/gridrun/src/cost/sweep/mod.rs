//! Fast sweeping on tiles, with Dijkstra's search beside it for where that does not pay.
//!
//! A cell whose value has fallen is *pending* until it has passed that on. In a swept tile it is
//! a dirty row of that tile, and elsewhere an entry in a heap of cells. Tiles and cells are taken
//! together, least value plus estimate first. A tile may be visited again, but only for so much work;
//! then its cells go one by one, each once. So the whole takes O(*n* log *n*) time at worst.

mod backtrack;
mod kernel;
mod lookahead;
mod search;
mod tile;
mod values;
mod visit;
mod window;

use self::search::{Sweep, TileState};
use self::tile::Tile;
use self::values::{Values, recode};
use self::window::Window;
use super::goals::Goals;
use super::{Cheapest, Network, Seed};
use crate::bits::{Layout, Scratch, Zeroed};
use crate::error::Result;
use crate::machine::dispatch_reals;

/// What routes keep from query to query. A field's tables become the field.
#[derive(Default)]
pub struct Memory {
    /// All infinity between queries.
    values: Zeroed<f64>,
    /// All untouched between queries.
    tiles: Zeroed<TileState>,
    /// One, or none yet.
    window: Zeroed<Window>,
}

impl Memory {
    fn fit(&mut self, layout: Layout) -> Result<()> {
        let (tile_rows, tile_cols) = Tile::counts(layout);
        self.values.fit(layout.cells())?;
        self.tiles.fit(tile_rows * tile_cols)?;
        self.window.fit(1)
    }
}

pub fn route(scratch: &mut Scratch, network: Network<'_>, trace: bool) -> Result<Option<Cheapest>> {
    let layout = network.job.layout;
    scratch.limit.admit(layout.cells(), size_of::<f64>())?;
    let memory = &mut scratch.for_costs.sweep;
    memory.fit(layout)?;
    let mut sweep = Sweep::new(
        scratch.backend,
        network,
        memory,
        &mut [],
        Goals::of(&network),
    );
    let seeds = network.start_seeds();
    sweep.run(&seeds, &mut scratch.searches);
    let found = sweep.goals.best.map(|(goal, cost)| {
        let mut cells = Vec::new();
        if trace {
            cells = backtrack::route(&network, &sweep.values, &seeds, goal);
            sweep.goals.cut_short(&mut cells);
        }
        Cheapest { cost, cells }
    });
    sweep.clean_up();
    Ok(found)
}

/// What `shown` makes of each cell's value, which is right up to `most`; and the steps that explain it.
pub fn field(
    scratch: &mut Scratch,
    network: Network<'_>,
    seeds: &[Seed],
    most: f64,
    shown: impl Fn(f64) -> f64,
) -> Result<(Zeroed<f64>, Zeroed<u8>)> {
    let layout = network.job.layout;
    scratch.limit.admit(layout.cells(), size_of::<f64>())?;
    let mut memory = Memory::default();
    memory.fit(layout)?;
    let mut steps = Zeroed::new(layout.cells())?;
    let mut sweep = Sweep::new(
        scratch.backend,
        network,
        &mut memory,
        &mut steps,
        Goals::none(most),
    );
    sweep.run(seeds, &mut scratch.searches);
    for seed in seeds {
        let index = layout.index(seed.cell);
        if seed.value == sweep.values.get(index) {
            sweep.steps[index] = 0;
        }
    }
    let mut values = memory.values;
    dispatch_reals!(scratch.backend, _ => for stored in values.iter_mut() {
        *stored = shown(recode(*stored));
    });
    Ok((values, steps))
}
