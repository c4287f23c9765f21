//! Data with known answers, from the `shared` folder beside the checkout, where there is one.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use gridrun::Map;
use gridrun_formats::queries::{self, Pair};
use gridrun_formats::{Input, maps};

/// The files in one of the data's folders whose names end so, in order.
///
/// With none, it says that the test skips. That is a failure under `GRIDRUN_NEVER_SKIP`, unless
/// `GRIDRUN_NO_PUBLIC_DATA` says that the data is not expected.
pub fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let entries = data.join(folder).read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    if paths.is_empty() {
        let absence = format!("no *{ending} in ../shared/data/{folder}");
        let is_set = |name: &str| env::var_os(name).is_some();
        let may_skip = !is_set("GRIDRUN_NEVER_SKIP") || is_set("GRIDRUN_NO_PUBLIC_DATA");
        assert!(may_skip, "{absence}");
        // Written directly, as the test runner hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: {absence}");
    }
    paths
}

/// The maps among [`files`].
pub fn maps(folder: &str, ending: &str) -> Vec<(PathBuf, Map)> {
    let read = |path: PathBuf| {
        let mut input = Input::open(&path).expect("a public map opens");
        let options = maps::Options {
            path: Some(&path),
            ..Default::default()
        };
        let map = maps::read(&mut input, &options)
            .expect("a public map is valid")
            .map;
        (path, map)
    };
    files(folder, ending).into_iter().map(read).collect()
}

/// The scenarios beside a Moving AI map.
pub fn scenarios(path: &Path, map: &Map) -> Vec<Pair> {
    let mut input = Input::open(&path.with_extension("map.scen")).expect("public scenarios open");
    let queries =
        queries::read(&mut input, map, &Default::default()).expect("public scenarios are valid");
    queries.pairs
}
