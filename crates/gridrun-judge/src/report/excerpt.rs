//! A program's text may be of any length and hold anything, so a report quotes only a tame part.

use gridrun_formats::printable;

const MOST_CHARACTERS: usize = 200;

/// The first lines, indented.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.trim_end().lines();
    let mut shown = Vec::new();
    for line in lines.by_ref().take(most_lines) {
        let indented = format!("  {}", shortened(line));
        shown.push(indented.trim_end().to_owned());
    }
    if lines.next().is_some() {
        shown.push("  …".to_owned());
    }
    shown.join("\n")
}

/// The start of a line, made safe for a terminal.
pub fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    }
}
