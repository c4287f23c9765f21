//! The Moving AI scenarios in four directions, each with its route.

use gridrun::internal::Threads;
use gridrun::{Query, Searcher};
use gridrun_lab::{Case, public_data};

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
        let (case, pairs) = (Case::of_map(&map), public_data::scenarios(&path, &map));
        let (walled, node) = (case.walled(), |cell| case.walled_index(case.index(cell)));
        let (theirs, expected) = best(|| {
            pairs
                .iter()
                .map(|pair| peers::astar(&walled, node(pair.from), node(pair.to)))
                .collect::<Vec<_>>()
        });
        let [one, all] = [1, 0].map(|threads| {
            checked(&expected, || {
                Threads(threads).map(pairs.iter(), Searcher::new, |searcher, pair| {
                    searcher
                        .route(&map, &Query::new().start(pair.from).goal(pair.to))
                        .unwrap()
                        .map(|route| route.moves())
                })
            })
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
