//! What HTML and SVG have in common.

/// XML allows these nowhere, not even escaped.
const NONCHARACTERS: [char; 2] = ['\u{fffe}', '\u{ffff}'];

/// Text that stays text in an element or an attribute.
pub fn escaped(text: &str) -> String {
    gridrun_formats::printable(text)
        .replace(NONCHARACTERS, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
