//! What the name of a list's column says.

pub const ROW_NAMES: [&str; 3] = ["y", "row", "r"];
pub const COL_NAMES: [&str; 4] = ["x", "col", "c", "column"];
pub const START_NAMES: [&str; 4] = ["from", "start", "src", "1"];
pub const GOAL_NAMES: [&str; 5] = ["to", "goal", "end", "dst", "2"];
const FROM_NAMES: [&str; 5] = ["from", "start", "begin", "since", "1"];
const UNTIL_NAMES: [&str; 5] = ["until", "to", "end", "till", "2"];
/// What may stand before or after one of those two.
const TIME_NAMES: [&str; 4] = ["", "t", "time", "closed"];

/// The end and the axis of each number of a start and a goal.
const MEANINGS: [(&[&str], &[&str]); 4] = [
    (&START_NAMES, &ROW_NAMES),
    (&START_NAMES, &COL_NAMES),
    (&GOAL_NAMES, &ROW_NAMES),
    (&GOAL_NAMES, &COL_NAMES),
];

/// Words for axes whose direction on a grid is anyone's guess.
const OTHER_AXES: [&str; 15] = [
    "y",
    "xy",
    "yx",
    "i",
    "j",
    "lat",
    "lon",
    "lng",
    "latitude",
    "longitude",
    "east",
    "north",
    "easting",
    "northing",
    "좌표",
];
/// First letters that stand for an end, as in `sr` or `gc`.
const END_LETTERS: [char; 6] = ['s', 'f', 'g', 't', 'e', 'd'];

/// The axis that a name seems to speak of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Col,
    Other,
}

/// In lower case, without punctuation.
pub fn plain(name: &str) -> String {
    name.to_lowercase()
        .replace(|character: char| !character.is_alphanumeric(), "")
}

/// Which number of a start and a goal the name is, if it is an end and an axis and nothing else.
pub fn of_ends(name: &str) -> Option<usize> {
    let name = plain(name);
    let mut meanings = MEANINGS.iter();
    meanings.position(|(ends, axes)| joins(&name, ends, axes))
}

/// Which of a row, a column, a first time and a second the name is.
pub fn of_span(name: &str) -> Option<usize> {
    let name = plain(name);
    let is_axis = |axes: &[&str]| joins(&name, &["", "cell"], axes);
    let is_time = |ends: &[&str]| name.len() > 1 && joins(&name, ends, &TIME_NAMES);
    let fits = [
        is_axis(&ROW_NAMES),
        is_axis(&COL_NAMES),
        is_time(&FROM_NAMES),
        is_time(&UNTIL_NAMES),
    ];
    fits.into_iter().position(|fits| fits)
}

/// Whether the name is a word of each list, in either order.
fn joins(name: &str, firsts: &[&str], seconds: &[&str]) -> bool {
    let is_second = |rest: Option<&str>| rest.is_some_and(|rest| seconds.contains(&rest));
    firsts
        .iter()
        .any(|first| is_second(name.strip_prefix(first)) || is_second(name.strip_suffix(first)))
}

/// Whether a known name of an axis has a row or a column in it, and not x or y.
pub fn counts_cells(name: &str) -> bool {
    !plain(name).contains(['x', 'y'])
}

pub fn speaks_of_cost(name: &str) -> bool {
    let is_cost = |word: &String| ["cost", "costs", "비용"].contains(&word.as_str());
    words(name).iter().any(is_cost)
}

pub fn axis(name: &str) -> Option<Axis> {
    words(name).iter().find_map(|word| axis_of_word(word))
}

pub fn speaks_of_start(name: &str) -> bool {
    words(name)
        .iter()
        .any(|word| START_NAMES.contains(&word.as_str()))
}

pub fn speaks_of_goal(name: &str) -> bool {
    let is_goal =
        |word: &String| GOAL_NAMES.contains(&word.as_str()) || word == "target" || word == "dest";
    words(name).iter().any(is_goal)
}

fn axis_of_word(word: &str) -> Option<Axis> {
    let after_letter = word.strip_prefix(END_LETTERS).unwrap_or(word);
    if after_letter == "r" || word.ends_with("row") || word.ends_with('행') {
        return Some(Axis::Row);
    }
    if after_letter == "c"
        || word.ends_with("col")
        || word.ends_with("column")
        || word.ends_with('열')
    {
        return Some(Axis::Col);
    }
    // Few words begin or end with an x unless it was glued on.
    let has_x = word.starts_with('x') || word.ends_with('x');
    (has_x || OTHER_AXES.contains(&word)).then_some(Axis::Other)
}

/// The name's words in lower case. One ends at anything but a letter, before a capital that begins
/// the next, and where the script changes.
fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &character) in characters.iter().enumerate() {
        let before = characters[index.saturating_sub(1)];
        let after = characters.get(index + 1).copied().unwrap_or(' ');
        let is_first_capital =
            character.is_uppercase() && (before.is_lowercase() || after.is_lowercase());
        if is_first_capital || before.is_ascii() != character.is_ascii() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
    }
    let words = spaced.split(|character: char| !character.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
