//! Source files as people save them.

use std::path::Path;

use gridrun_formats::{Input, ReadError, decode};

const LARGEST: usize = 8 << 20;

/// The text, whatever its encoding and line ends.
pub fn read(path: &Path) -> Result<String, ReadError> {
    let mut input = Input::open(path)?;
    let bytes = input.peek(LARGEST + 1)?;
    if bytes.len() > LARGEST {
        return Err(ReadError::new("is past the limit of 8 MiB for a source file"));
    }
    Ok(decode(bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

/// Strings that look like the names of input files, such as `input.txt`.
pub fn named_files(text: &str) -> Vec<String> {
    let quoted = text.lines().flat_map(|line| {
        ['"', '\'', '`'].into_iter().flat_map(move |quote| line.split(quote).skip(1).step_by(2))
    });
    let is_input = |name: &&str| {
        let name = name.to_lowercase();
        [".txt", ".in", ".inp", ".dat"].iter().any(|ending| name.ends_with(ending))
            && name.len() < 200
            && !name.contains("output")
    };
    quoted.filter(is_input).take(3).map(str::to_owned).collect()
}
