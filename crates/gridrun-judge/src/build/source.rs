//! Source files as people save them.

use std::path::Path;

use gridrun_formats::{Input, ReadError, decode};

const LARGEST: usize = 8 << 20;

/// The text, whatever its encoding and line ends.
pub fn read(path: &Path) -> Result<String, ReadError> {
    let mut input = Input::open(path)?;
    let bytes = input.peek(LARGEST + 1)?;
    if bytes.len() > LARGEST {
        return Err(ReadError::new(
            "is past the limit of 8 MiB for a source file",
        ));
    }
    Ok(decode(bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

/// Strings that look like the names of input files, such as `input.txt`, outside comment lines.
pub fn named_files(text: &str) -> Vec<String> {
    let quoted = text
        .lines()
        .map(str::trim_start)
        .filter(|line| !line.starts_with("//") && !line.starts_with('#'))
        .flat_map(|line| {
            ['"', '\'', '`']
                .into_iter()
                .flat_map(move |quote| line.split(quote).skip(1).step_by(2))
        });
    let is_input = |name: &&str| {
        let name = name.to_lowercase();
        [".txt", ".in", ".inp", ".dat"]
            .iter()
            .any(|ending| name.ends_with(ending))
            && name.len() < 200
            && !name.contains("output")
    };
    quoted.filter(is_input).take(3).map(str::to_owned).collect()
}

/// Whether the source seems to ask where it runs, as one that reads a file only at home does.
pub fn has_guard(text: &str) -> bool {
    ["#if", "ONLINE_JUDGE", "BOJ", "platform", "exists", "/*"]
        .iter()
        .any(|sign| text.contains(sign))
}
