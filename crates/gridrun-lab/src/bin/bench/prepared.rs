//! True distances on the Moving AI maps once they are prepared, beside a tuned jump point search.

use std::path::{Path, PathBuf};
use std::process::Command;

use gridrun::{Directions, Minimize, Query, Searcher};
use gridrun_formats::queries::Pair;
use gridrun_lab::public_data;

use crate::peak::peak_bytes;
use crate::timing::{best, geometric_mean, heading, in_turns};

const MOST_QUERIES: usize = 3000;
/// On smaller maps the yardstick would be timed mostly at starting.
const LEAST_CELLS: usize = 200_000;
/// In a process that only prints one map's peak: that map's path.
const PEAK_OF: &str = "GRIDRUN_BENCH_PEAK_OF";

pub fn run() {
    let rules = Query::new()
        .directions(Directions::Eight)
        .minimize(Minimize::Cost);
    let maps = public_data::maps("movingai", "map");
    if let Some(wanted) = std::env::var_os(PEAK_OF) {
        for (_, map) in maps.into_iter().filter(|(path, _)| *path == wanted) {
            let peak = peak_bytes(|| drop(Searcher::new().prepare(map, &rules).unwrap()));
            print!("{:.0}", peak.unwrap_or(f64::NAN) / 1e6);
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let Some(jumper) = Jumper::build(folder.path()) else {
        return println!(
            "\nThe prepared maps are skipped: they need g++ and the yardstick `jumper.cpp`."
        );
    };
    let columns = [
        "map",
        "to prepare, ms",
        "peak, MB",
        "length, µs",
        "route, µs",
        "unprepared / length",
        "`jumper` / length",
    ];
    heading("Prepared maps, one thread", &columns);
    let mut ratios = Vec::new();
    for (path, map) in maps {
        if map.rows() * map.cols() < LEAST_CELLS {
            continue;
        }
        let all = public_data::scenarios(&path, &map);
        let pairs: Vec<&Pair> = all
            .iter()
            .step_by(all.len().div_ceil(MOST_QUERIES))
            .collect();
        let prepare = || Searcher::new().prepare(map.clone(), &rules).unwrap();
        let peak = peak_apart(&path);
        let (preparing, prepared) = best(prepare);
        let lengths = jumper.lengths(&path, &pairs);
        let check = |ask: &dyn Fn(&mut Searcher, &Pair) -> Option<f64>| {
            let mut searcher = Searcher::new();
            for (pair, length) in pairs.iter().zip(&lengths) {
                assert!((ask(&mut searcher, pair).unwrap() - length).abs() < 1e-6);
            }
        };
        let [length, route, unprepared, theirs, starting] = in_turns([
            &mut || check(&|searcher, pair| prepared.cost(searcher, pair.from, pair.to).unwrap()),
            &mut || {
                check(&|searcher, pair| {
                    Some(
                        prepared
                            .route(searcher, pair.from, pair.to)
                            .unwrap()?
                            .cost(),
                    )
                })
            },
            &mut || {
                check(&|searcher, pair| {
                    searcher
                        .cost(&map, &rules.clone().start(pair.from).goal(pair.to))
                        .unwrap()
                })
            },
            &mut || drop(jumper.lengths(&path, &pairs)),
            // All but its searches: these queries end where they begin.
            &mut || drop(jumper.run(&path, pairs.iter().map(|pair| [pair.from; 2]))),
        ]);
        let ratio = [unprepared / length, (theirs - starting) / length];
        let [length, route] = [length, route].map(|ms| ms * 1e3 / pairs.len() as f64);
        let name = path.file_stem().unwrap_or_default().display();
        println!(
            "| {name} | {preparing:.0} | {peak} | {length:.1} | {route:.1} | {:.1} | {:.1} |",
            ratio[0], ratio[1]
        );
        ratios.push(ratio);
    }
    let [ours, theirs] = [0, 1].map(|column| geometric_mean(ratios.iter().map(|row| row[column])));
    println!("| **geometric mean** | | | | | **{ours:.1}** | **{theirs:.1}** |");
}

/// In megabytes. A new process has no freed memory, whose use would not show.
fn peak_apart(map: &Path) -> String {
    let mut bench = Command::new(std::env::current_exe().unwrap());
    let output = bench.arg("prepared").env(PEAK_OF, map).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The yardstick's program, and a file for its queries.
struct Jumper {
    program: PathBuf,
    queries: PathBuf,
}

impl Jumper {
    fn build(folder: &Path) -> Option<Self> {
        let source =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/yardstick/jumper.cpp");
        let program = folder.join("jumper");
        let mut compiler = Command::new("g++");
        compiler
            .args(["-O3", "-std=c++17", "-o"])
            .arg(&program)
            .arg(source);
        compiler.output().ok()?.status.success().then(|| Self {
            program,
            queries: folder.join("queries.scen"),
        })
    }

    fn lengths(&self, map: &Path, pairs: &[&Pair]) -> Vec<f64> {
        let output = self.run(map, pairs.iter().map(|pair| [pair.from, pair.to]));
        let lengths: Vec<f64> = output.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(lengths.len(), pairs.len());
        lengths
    }

    fn run(&self, map: &Path, ends: impl Iterator<Item = [gridrun::Cell; 2]>) -> String {
        let lines = ends.map(|[from, to]| {
            format!(
                "0 - 0 0 {} {} {} {} 0\n",
                from.col, from.row, to.col, to.row
            )
        });
        std::fs::write(
            &self.queries,
            "version 1\n".to_owned() + &lines.collect::<String>(),
        )
        .unwrap();
        let output = Command::new(&self.program)
            .arg(map)
            .arg(&self.queries)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }
}
