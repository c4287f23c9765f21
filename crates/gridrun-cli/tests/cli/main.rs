//! The binary, as users run it.

mod contests;
mod layers;
mod maps;
mod pictures;
mod public_data;
mod released;
mod run;
mod saved;
#[cfg(unix)]
mod terminal;
