//! How long the judge takes after the build, with its default options. It needs `g++` and a JDK.

use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use gridrun::internal::Threads;
use gridrun_contests::Problem;
use gridrun_judge::{Options, Subject, Tongue, Verdict};

use crate::timing::heading;

/// A problem, one of the test programs, the mistake that is switched on, and the right verdict.
const RUNS: [(&str, &str, &str, Verdict); 13] = [
    ("flood", "flood.cpp", "TIE_SURVIVES", Verdict::WrongAnswer),
    ("flood", "flood.cpp", "SMALL_INFINITY", Verdict::WrongAnswer),
    (
        "jailbreak",
        "jailbreak.cpp",
        "UNREACHED_MEETS",
        Verdict::WrongAnswer,
    ),
    (
        "jailbreak",
        "jailbreak.cpp",
        "NOT_CLEARED",
        Verdict::WrongAnswer,
    ),
    (
        "jailbreak",
        "jailbreak.cpp",
        "EVERY_SUBSET",
        Verdict::TimeLimit,
    ),
    ("dash", "dash.cpp", "STOP_AT_VISITED", Verdict::WrongAnswer),
    ("dash", "dash.cpp", "SMALL_INFINITY", Verdict::WrongAnswer),
    ("dash", "dash.cpp", "NEVER_STOP", Verdict::TimeLimit),
    ("flood", "Flood.java", "TIE_SURVIVES", Verdict::WrongAnswer),
    ("flood", "flood.cpp", "NONE", Verdict::Accepted),
    ("jailbreak", "jailbreak.cpp", "NONE", Verdict::Accepted),
    ("dash", "dash.cpp", "NONE", Verdict::Accepted),
    ("flood", "Flood.java", "NONE", Verdict::Accepted),
];

pub fn run() {
    heading(
        "The judge, on all threads",
        &[
            "program",
            "mistake",
            "cases",
            "bytes of input",
            "build, s",
            "after it, s",
        ],
    );
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (problem, name, mistake, verdict) in RUNS {
        let original = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../gridrun-cli/tests/programs")
            .join(name);
        let text = std::fs::read_to_string(original)
            .expect("a test program")
            .replace("mistake = NONE", &format!("mistake = {mistake}"));
        let path = folder.path().join(name);
        std::fs::write(
            &path,
            text.replace("FIRST = true", &format!("FIRST = {}", mistake == "NONE")),
        )
        .expect("a copy");
        let (start, built) = (Instant::now(), OnceLock::new());
        let options = Options {
            problem: Problem::named(problem).expect("a core problem"),
            seed: 1,
            time_limit: None,
            memory_limit: 512 << 20,
            budget: Duration::from_secs(40),
            threads: Threads::default(),
            must_stop: &|| false,
            progress: &|_, _, _| _ = built.set(start.elapsed()),
        };
        let outcome = match gridrun_judge::judge(Subject::Source(&path, &[]), &options) {
            Ok(outcome) => outcome,
            Err(error) => return eprintln!("skipped: {}", error.message(Tongue::English)),
        };
        assert_eq!(outcome.verdict, verdict, "{name} {mistake}");
        let (built, bytes) = (
            built.get().copied().unwrap_or_default(),
            outcome
                .failure
                .map_or("-".to_owned(), |failure| failure.input.len().to_string()),
        );
        let (mistake, after) = (
            mistake.to_lowercase().replace('_', " "),
            (start.elapsed() - built).as_secs_f64(),
        );
        println!(
            "| `{name}` | {mistake} | {} | {bytes} | {:.1} | {after:.1} |",
            outcome.cases,
            built.as_secs_f64()
        );
    }
}
