//! The Moving AI scenarios in four directions, each with its route.

use gridrun::{Query, Searcher};
use gridrun_formats::queries::Pair;
use gridrun_lab::{Instance, public_data};
use rayon::prelude::*;

use crate::peers;
use crate::timing::{best, checked, geometric_mean, heading};

pub fn run() {
    let maps = public_data::maps("movingai", "map");
    if maps.is_empty() {
        return;
    }
    let columns = [
        "map",
        "queries",
        "one thread, ms",
        "all, ms",
        "`astar` / one",
        "`astar` / all",
    ];
    heading(
        "Moving AI scenarios, four directions; `astar` has one thread",
        &columns,
    );
    let mut ratios = Vec::new();
    for (path, map) in maps {
        let instance = Instance::of_map(&map);
        let walled = instance.walled();
        let pairs = public_data::scenarios(&path, &map);
        let node = |cell| instance.walled_index(instance.index(cell));
        let astar = |pair: &Pair| peers::astar(&walled, node(pair.from), node(pair.to));
        let ours = |searcher: &mut Searcher, pair: &Pair| {
            let route = searcher.route(&map, &Query::new().start(pair.from).goal(pair.to));
            route.unwrap().map(|route| route.moves())
        };
        let (theirs, expected) = best(|| pairs.iter().map(astar).collect::<Vec<_>>());
        let mut searcher = Searcher::new();
        let one = checked(&expected, || {
            pairs.iter().map(|pair| ours(&mut searcher, pair)).collect()
        });
        let all = checked(&expected, || {
            pairs.par_iter().map_init(Searcher::new, ours).collect()
        });
        let name = path.file_stem().unwrap_or_default().display();
        println!(
            "| {name} | {} | {one:.1} | {all:.1} | {:.1} | {:.1} |",
            pairs.len(),
            theirs / one,
            theirs / all
        );
        ratios.push([theirs / one, theirs / all]);
    }
    let [one, all] = [0, 1].map(|column| geometric_mean(ratios.iter().map(|row| row[column])));
    println!("| **geometric mean** | | | | **{one:.1}** | **{all:.1}** |");
}
