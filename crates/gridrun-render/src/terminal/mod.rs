//! A replay in characters: one picture for a pipe, and an animation for a terminal.

mod picture;
mod player;
mod screen;

pub use picture::plain;
pub use player::play;
