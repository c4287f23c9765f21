//! Which doors free four people, and when does the water reach each of them?

use gridrun::Terrain::{Door as D, Floor as F, Wall as W};
use gridrun::{Error, FieldKind, Map, Query, RescueQuery, Searcher};

fn main() -> Result<(), Error> {
    #[rustfmt::skip]
    let cells = [
        W, W, W, D, W, W, W,
        W, F, D, F, D, F, W,
        W, F, W, D, W, F, W,
        W, F, F, F, W, F, W,
        W, W, W, W, W, W, W,
    ];
    let (map, people) = (
        Map::from_slice(5, 7, &cells)?,
        [(1, 1), (3, 3), (1, 5), (3, 5)],
    );
    let mut searcher = Searcher::new();

    if let Some(rescue) = searcher.rescue(&map, &RescueQuery::new(people).to_outside())? {
        rescue
            .doors()
            .iter()
            .for_each(|door| println!("open the door at {door}"));
    }
    let flood = searcher.field(
        &map,
        &Query::new().source((3, 1)).hazard_delay(5),
        FieldKind::Flood,
    )?;
    for person in people {
        println!("{person:?} floods at tick {:?}", flood.get(person));
    }
    Ok(())
}
