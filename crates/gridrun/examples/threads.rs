//! Threads share one map, and each keeps a searcher for its many short queries.

use gridrun::{Error, Map, Query, Searcher, Terrain};

fn main() -> Result<(), Error> {
    let map = Map::from_fn(2000, 2000, |row, col| {
        if row % 8 == 4 && col % 50 != 0 {
            Terrain::Wall
        } else {
            Terrain::Floor
        }
    })?;
    let patrol = |col: i64| -> Result<u64, Error> {
        let mut searcher = Searcher::new();
        let legs = (0..1990)
            .step_by(8)
            .map(|row| Query::new().start((row, col)).goal((row + 8, col)));
        legs.map(|leg| Ok(searcher.moves(&map, &leg)?.unwrap_or(0)))
            .sum()
    };
    std::thread::scope(|scope| {
        for (col, thread) in [10, 520, 1025].map(|col| (col, scope.spawn(move || patrol(col)))) {
            println!(
                "the patrol of column {col} takes {} moves",
                thread.join().expect("no query panics")?
            );
        }
        Ok(())
    })
}
