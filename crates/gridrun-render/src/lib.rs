//! One [`Replay`] model, and a module for each way to show it. Internal to gridrun: nothing here
//! is stable.

mod board;
pub mod heat;
mod ink;
mod legend;
pub mod page;
mod replay;
pub mod still;
pub mod terminal;

pub use replay::Replay;

/// Text that stays text in HTML and in SVG.
fn escaped(text: &str) -> String {
    let text = gridrun_formats::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
