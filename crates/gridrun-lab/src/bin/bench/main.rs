//! Search-only timings beside `pathfinding` and the reference solvers: `bench [SECTION]...`
//!
//! Every timed answer is checked. The tables are Markdown, as `docs/performance.md` has them.

mod peers;
mod rescues;
mod routes;
mod rules;
mod scenarios;
mod timing;

use std::process::ExitCode;

const SECTIONS: [(&str, fn()); 4] = [
    ("routes", routes::run),
    ("rules", rules::run),
    ("rescues", rescues::run),
    ("scenarios", scenarios::run),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if wanted.iter().any(|name| SECTIONS.iter().all(|section| section.0 != name)) {
        eprintln!("usage: bench [routes|rules|rescues|scenarios]...");
        return ExitCode::from(2);
    }
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
