//! How a cost field's time and memory grow with the map.

use gridrun::{CostKind, Searcher};
use gridrun_lab::Rng;

use crate::costs::rules;
use crate::peak::peak_bytes;
use crate::rasters::Raster;
use crate::timing::{heading, in_turns};

/// Each has ten times the cells of the one before.
const SIDES: [usize; 3] = [1000, 3162, 10000];

pub fn run() {
    heading(
        "A cost field on random costs in 8 directions, one thread",
        &[
            "side",
            "ms",
            "times the one before",
            "bytes a cell, beyond the map",
        ],
    );
    let mut earlier = None;
    for side in SIDES {
        let map = Raster::random(side, &mut Rng::new(1)).map();
        let query = rules().start((0, 0));
        let field = || {
            Searcher::new()
                .threads(1)
                .cost_field(&map, &query, CostKind::FromStart)
                .unwrap()
        };
        // Smaller tables may lie in memory that the allocator has kept, which would not show.
        let bytes = peak_bytes(|| drop(field())).filter(|_| Some(&side) == SIDES.last());
        let [time] = in_turns([&mut || drop(field())]);
        let field = field();
        let corner = (side - 1, side - 1);
        let route = Searcher::new()
            .route(&map, &query.goal(corner))
            .unwrap()
            .unwrap();
        let error = route.cost() / field.get(corner).unwrap() - 1.0;
        assert!(error.abs() < 1e-9, "the field and the route differ");
        let shown =
            |number: Option<f64>| number.map_or("-".to_owned(), |number| format!("{number:.1}"));
        let factor = shown(earlier.map(|earlier: f64| time / earlier));
        let per_cell = shown(bytes.map(|bytes| bytes / (side * side) as f64));
        println!("| {side} | {time:.0} | {factor} | {per_cell} |");
        earlier = Some(time);
    }
}
