//! `gen` and `judge`, with real programs.

mod families;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod program;
#[path = "../cli/run.rs"]
#[allow(dead_code)]
mod run;
