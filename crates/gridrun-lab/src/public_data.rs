//! Real maps, from the `shared` folder beside the checkout, where there is one.

use std::io::Write;
use std::path::{Path, PathBuf};

use gridrun::Map;
use gridrun_formats::queries::{self, Pair};
use gridrun_formats::{Input, maps};

/// The maps with this extension in one of the data's folders. It says so if there is no data.
pub fn maps(folder: &str, extension: &str) -> Vec<(PathBuf, Map)> {
    let Ok(entries) = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared/data")
        .join(folder)
        .read_dir()
    else {
        // Written directly, as the test runner hides what a passing test prints.
        let _ = writeln!(
            std::io::stderr(),
            "skipped: no public data in ../shared/data/{folder}"
        );
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    let read = |path: PathBuf| {
        let read =
            Input::open(&path).and_then(|mut input| maps::read(&mut input, Some(&path), None));
        (path, read.expect("a public map opens").0)
    };
    paths.into_iter().map(read).collect()
}

/// The scenarios beside a Moving AI map.
pub fn scenarios(path: &Path, map: &Map) -> Vec<Pair> {
    let read = Input::open(&path.with_extension("map.scen"))
        .and_then(|mut input| queries::read(&mut input, map));
    read.expect("public scenarios open")
}
