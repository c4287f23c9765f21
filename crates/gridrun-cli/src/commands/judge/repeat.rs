//! The command line that repeats a run.

use std::ffi::OsString;

/// How a single quote is written between single quotes, in PowerShell and in other shells.
const ESCAPED_QUOTE: &str = if cfg!(windows) { "''" } else { r"'\''" };

/// The command line, quoted for a shell, with its seed.
pub fn command_line(typed: &[OsString], seed: u64) -> String {
    let mut words: Vec<String> = typed
        .iter()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    // What follows `--` belongs to the judged program.
    let own_count = words.iter().take_while(|&word| word != "--").count();
    let is_seed = |word: &String| word == "--seed" || word.starts_with("--seed=");
    if !words[..own_count].iter().any(is_seed) {
        words.insert(own_count, "--seed".to_owned());
        words.insert(own_count + 1, seed.to_string());
    }
    let quoted: Vec<String> = words.into_iter().map(quote).collect();
    format!("gridrun {}", quoted.join(" "))
}

fn quote(word: String) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "-_./=:+".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else {
        format!("'{}'", word.replace('\'', ESCAPED_QUOTE))
    }
}
