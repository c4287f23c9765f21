//! The binary, as users run it.

mod contests;
mod maps;
mod public_data;
mod run;
