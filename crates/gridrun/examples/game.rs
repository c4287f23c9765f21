//! A unit with a dash and a budget of two doors crosses a burning level, which changes between queries.

use gridrun::{Error, Map, Query, Searcher, Terrain};

fn main() -> Result<(), Error> {
    // Rooms of 9 x 9 cells, with a door in the middle of each wall.
    let mut map = Map::from_fn(19, 29, |row, col| match (row % 10, col % 10) {
        (9, 4) | (4, 9) => Terrain::Door,
        (9, _) | (_, 9) => Terrain::Wall,
        _ => Terrain::Floor,
    })?;
    let query = Query::new()
        .start((0, 0))
        .goal((18, 28))
        .dash(3)
        .max_doors(2)
        .source((8, 8))
        .hazard_speed(1, 2);
    let mut searcher = Searcher::new();

    if let Some(no_way) = searcher.why_no_route(&map, &query)? {
        println!("stuck: {no_way}");
    }
    map.set((12, 19), Terrain::Floor)?;
    if let Some(route) = searcher.route(&map, &query)? {
        println!(
            "after a wall is blown up: {} moves, through {} doors",
            route.moves(),
            route.doors().len()
        );
    }
    Ok(())
}
