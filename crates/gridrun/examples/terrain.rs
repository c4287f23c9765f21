//! A turn of a tactics game: where a unit can go, and its way to town before and after a bridge is built.

use gridrun::{Cell, CostKind, Error, Map, Query, Searcher};

const LEVEL: [&str; 5] = [
    "....~~#~......",
    ":..~~~#~~.....",
    ":..~~~#~~~....",
    ":...~~#~~....:",
    "::::::::::::::",
];
const UNIT: Cell = Cell::new(0, 2);
const TOWN: Cell = Cell::new(0, 10);

fn cost_of(tile: char) -> f64 {
    match tile {
        ':' => 0.5,
        '~' => 3.0,
        '#' => f64::INFINITY,
        _ => 1.0,
    }
}

/// Prints the level with an `o` on each marked cell.
fn draw(marked: &[Cell]) {
    for (row, tiles) in (0..).zip(LEVEL) {
        let line: String = (0..)
            .zip(tiles.chars())
            .map(|(col, tile)| {
                let is_marked = marked.contains(&Cell::new(row, col));
                if is_marked { 'o' } else { tile }
            })
            .collect();
        println!("  {line}");
    }
}

fn show_way_to_town(searcher: &mut Searcher, map: &Map) -> Result<(), Error> {
    match searcher.route_or_no_way(map, &Query::new().start(UNIT).goal(TOWN))? {
        Ok(route) => {
            println!("the way to town costs {}:", route.cost());
            draw(route.cells());
        }
        Err(no_way) => println!("no way to town: {no_way}"),
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    let costs: Vec<f64> = LEVEL.concat().chars().map(cost_of).collect();
    let mut map = Map::from_costs(LEVEL.len(), LEVEL[0].len(), &costs)?;
    let mut searcher = Searcher::new();

    let turn = Query::new().start(UNIT).within(6.0);
    let reach = searcher.cost_field(&map, &turn, CostKind::FromStart)?;
    println!("within 6 points:");
    draw(&reach.reached().map(|(cell, _)| cell).collect::<Vec<_>>());

    show_way_to_town(&mut searcher, &map)?;
    for col in 4..8 {
        map.set_cost((0, col), cost_of(':'))?;
    }
    print!("with a bridge, ");
    show_way_to_town(&mut searcher, &map)
}
