//! Results as sentences, JSON, CSV and NumPy arrays.

use std::io::{self, Write};

use gridrun::{Cell, Field, NoWay, Reason};

use crate::contest::Problem;
use crate::{Question, Solution, counted};

/// The result for people, in ASCII. It names at most `most_doors` doors.
pub fn sentence(
    question: &Question,
    solution: &Solution,
    no_way: Option<(usize, NoWay)>,
    most_doors: usize,
) -> String {
    let Solution { routes, doors, .. } = solution;
    let named: String = doors
        .iter()
        .take(most_doors)
        .map(|door| format!(" {door}"))
        .collect();
    let list = match doors.len().checked_sub(most_doors) {
        _ if named.is_empty() => named,
        Some(more @ 1..) => format!(":{named} and {more} more"),
        _ => format!(":{named}"),
    };
    let door_count = counted(doors.len(), "door");
    match (no_way, question.is_rescue) {
        (Some((person, no_way)), true) => {
            format!(
                "No way for the person at {}: {no_way}.",
                question.starts[person]
            )
        }
        (Some((_, no_way)), false) => format!("No way: {no_way}."),
        (None, true) if routes.len() == 1 => format!("{door_count} to open for 1 person{list}."),
        (None, true) => format!("{door_count} to open for {} people{list}.", routes.len()),
        (None, false) => {
            let (moves, start) = (routes[0].len() - 1, routes[0][0]);
            let through = if doors.is_empty() {
                String::new()
            } else {
                format!(", through {door_count}{list}")
            };
            format!(
                "{} from {start} to {}{through}.",
                counted(moves, "move"),
                routes[0][moves]
            )
        }
    }
}

/// One line of `solve --json`. Cases count from 1.
pub fn contest_json(problem: &Problem, case: u64, solution: &Solution) -> String {
    let head = format!(r#"{{"problem":"{}","case":{case},"answer":"#, problem.id);
    json_body(head, problem.number(solution), solution) + "}\n"
}

/// One line of `route --json` or `rescue --json`.
pub fn json(is_rescue: bool, solution: &Solution, no_way: Option<(usize, NoWay)>) -> String {
    let head = if is_rescue {
        r#"{"opened":"#
    } else {
        r#"{"moves":"#
    };
    let mut text = json_body(head.to_owned(), solution.count, solution);
    if let Some((
        person,
        NoWay {
            reason, nearest, ..
        },
    )) = no_way
    {
        text += &format!(
            r#","reason":"{}","nearest":[{nearest}]"#,
            reason_name(reason)
        );
        if let Reason::DoorBudget { needed } = reason {
            text += &format!(r#","doors_needed":{needed}"#);
        }
        if is_rescue {
            text += &format!(r#","person":{person}"#);
        }
    }
    text + "}\n"
}

/// The line of `route --queries --json` for a query whose end is not floor.
pub fn unasked_json(reason: Reason) -> String {
    format!(
        "{},\"reason\":\"{}\"}}\n",
        json_body(r#"{"moves":"#.to_owned(), None, &Solution::default()),
        reason_name(reason)
    )
}

fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::Hazard => "hazard",
        Reason::DoorBudget { .. } => "door-budget",
        _ => "walled-off",
    }
}

/// Written by hand: it holds only numbers, and a route can have millions.
fn json_body(mut text: String, number: Option<u64>, solution: &Solution) -> String {
    text += &number.map_or("null".to_owned(), |number| number.to_string());
    text += r#","routes":["#;
    for (index, route) in solution.routes.iter().enumerate() {
        text += if index > 0 { "," } else { "" };
        push_cells(&mut text, route);
    }
    text += r#"],"doors":"#;
    push_cells(&mut text, &solution.doors);
    text
}

fn push_cells(text: &mut String, cells: &[Cell]) {
    let mut digits = itoa::Buffer::new();
    text.reserve(12 * cells.len());
    text.push('[');
    for (index, cell) in cells.iter().enumerate() {
        text.push_str(if index > 0 { ",[" } else { "[" });
        text.push_str(digits.format(cell.row));
        text.push(',');
        text.push_str(digits.format(cell.col));
        text.push(']');
    }
    text.push(']');
}

fn signed(value: Option<u64>) -> io::Result<i64> {
    value
        .map_or(Ok(-1), i64::try_from)
        .map_err(|_| io::Error::other("a value is past the limit of 2^63 - 1"))
}

/// A table with no header, and `-1` where a value is absent.
pub fn field_csv(field: &Field, output: &mut dyn Write) -> io::Result<()> {
    let (mut digits, mut output) = (itoa::Buffer::new(), io::BufWriter::new(output));
    for (count, value) in (1..).zip(field.values()) {
        output.write_all(digits.format(signed(value)?).as_bytes())?;
        output.write_all(if count % field.cols() == 0 {
            b"\n"
        } else {
            b","
        })?;
    }
    output.flush()
}

/// A NumPy array of int64, with `-1` where a value is absent.
pub fn field_npy(field: &Field, output: &mut dyn Write) -> io::Result<()> {
    // Version 1.0, then the header's length, which pads the start of the data to 128 bytes.
    let header = format!(
        "{{'descr': '<i8', 'fortran_order': False, 'shape': ({}, {}), }}",
        field.rows(),
        field.cols()
    );
    let mut output = io::BufWriter::new(output);
    output.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(output, "{header:117}")?;
    field
        .values()
        .try_for_each(|value| output.write_all(&signed(value)?.to_le_bytes()))?;
    output.flush()
}
