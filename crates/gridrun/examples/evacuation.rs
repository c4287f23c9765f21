//! Who gets out of a wing that fills with smoke, and by how many seconds?

use gridrun::{CostKind, Deadlines, Error, Map, Query, Searcher, Terrain};

const PLAN: [&str; 4] = [
    "...#...#...#...",
    "...#...#...#...",
    "#+###+###+###+#",
    "...............",
];
const EXIT: (i64, i64) = (3, 0);
const CORRIDOR: usize = 3;
const SECONDS_PER_CELL: f64 = 1.25;
const ALARM_TIME: f64 = 2.0;

/// Stands in for a fire model: smoke spreads both ways along the corridor, and stays out of the rooms.
fn smoke_arrival(row: usize, col: usize) -> f64 {
    if row == CORRIDOR {
        10.0 + 2.0 * col.abs_diff(4) as f64
    } else {
        f64::INFINITY
    }
}

fn main() -> Result<(), Error> {
    let (rows, cols) = (PLAN.len(), PLAN[0].len());
    let map = Map::from_fn(rows, cols, |row, col| match PLAN[row].as_bytes()[col] {
        b'#' => Terrain::Wall,
        b'+' => Terrain::Door,
        _ => Terrain::Floor,
    })?;
    let arrivals: Vec<f64> = (0..rows)
        .flat_map(|row| (0..cols).map(move |col| smoke_arrival(row, col)))
        .collect();
    let query = Query::new()
        .goal(EXIT)
        .cell_size(SECONDS_PER_CELL)
        .deadlines(Deadlines::new(rows, cols, &arrivals)?);
    let spare = Searcher::new().cost_field(&map, &query, CostKind::Spare)?;

    for desk in [(0, 1), (0, 5), (0, 9), (0, 13)] {
        match spare.get(desk).map(|time| time - ALARM_TIME) {
            Some(margin) if margin > 0.0 => println!("{desk:?} gets out with {margin} s to spare"),
            Some(margin) => println!("{desk:?} is trapped by {} s", margin.abs()),
            None => println!("{desk:?} is walled off"),
        }
    }
    Ok(())
}
