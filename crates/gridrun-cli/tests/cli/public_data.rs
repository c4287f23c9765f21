//! Inputs with known answers, from the `shared` folder beside the checkout, where there is one.

use std::fs::{self, read_to_string};

use gridrun_lab::public_data;
use serde_json::Value;

use crate::folder::numbers;
use crate::run::{BINARY, command, finish, gridrun};

fn rule_cases(name: &str) -> Vec<Value> {
    let mut cases = Vec::new();
    for path in public_data::files("rules", name) {
        let text = read_to_string(path).unwrap();
        cases.extend(
            text.lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()),
        );
        assert!(!cases.is_empty(), "{name} is empty");
    }
    cases
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|word| word.as_str().unwrap())
        .collect()
}

#[test]
fn contest_files() {
    for path in public_data::files("contests", ".in") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let id = name.split(['-', '.']).next().unwrap();
        let file = path.to_str().unwrap();
        let answer = read_to_string(path.with_extension("ans")).unwrap();
        for arguments in [&["solve", file, "-p", id][..], &["solve", file]] {
            let output = gridrun(arguments, "").ok();
            assert!(output.lines().eq(answer.lines()), "{arguments:?}");
        }
    }
}

#[test]
fn routes_and_rescues() {
    for case in [rule_cases("route.jsonl"), rule_cases("rescue.jsonl")].concat() {
        let result = gridrun(
            &[words(&case["args"]), vec!["--json"]].concat(),
            &words(&case["map"]).join("\n"),
        )
        .json();
        assert_eq!(
            (&result["moves"], &result["opened"]),
            (&case["moves"], &case["opened"]),
            "{case}"
        );
        if let Some(doors) = case["doors"].as_u64() {
            assert_eq!(
                result["doors"].as_array().unwrap().len() as u64,
                doors,
                "{case}"
            );
        }
    }
}

#[test]
fn fields() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("field.csv");
    for case in rule_cases("fields.jsonl") {
        gridrun(
            &[words(&case["args"]), vec!["-o", path.to_str().unwrap()]].concat(),
            &words(&case["map"]).join("\n"),
        )
        .ok();
        let rows = read_to_string(&path).unwrap().trim().replace('\n', "],[");
        assert_eq!(format!("[[{rows}]]"), case["field"].to_string(), "{case}");
    }
}

fn is_close(actual: f64, expected: f64) -> bool {
    const RELATIVE_ERROR: f64 = 1e-9;
    let tolerance = RELATIVE_ERROR * expected.abs().max(1.0);
    actual == expected || (expected.is_finite() && (actual - expected).abs() <= tolerance)
}

#[test]
fn costs() {
    for case in rule_cases("costs.jsonl") {
        assert_costs(&case, &case, &case["cost"]);
    }
}

#[test]
fn diagonal_gaps() {
    for case in rule_cases("gaps.jsonl") {
        assert_costs(&case, &case["files"], &case["best"]);
    }
}

#[test]
fn more_rules() {
    for case in rule_cases("more.jsonl") {
        assert_costs(&case, &case["files"], &case["best"]);
    }
}

/// The text of a table, or rows in which infinities are strings.
fn field_of(case: &Value) -> Option<Vec<f64>> {
    let field = case.get("field")?;
    if let Some(rows) = field.as_array() {
        let entries = rows.iter().flat_map(|row| row.as_array().unwrap());
        let number = |entry: &Value| entry.to_string().trim_matches('"').parse().unwrap();
        return Some(entries.map(number).collect());
    }
    field.as_str().map(numbers)
}

/// The case has a field, or else its route has this `cost`, or so many moves. `tables` has the text of each option's file.
fn assert_costs(case: &Value, tables: &Value, cost: &Value) {
    let folder = tempfile::tempdir().unwrap();
    let path_of = |name: &str| format!("{}/{name}.csv", folder.path().display());
    let mut gridrun = command(BINARY);
    gridrun.args(words(&case["arguments"]));
    for option in ["costs", "deadlines", "links", "barriers", "closures"] {
        if let Some(table) = tables[option].as_str() {
            fs::write(path_of(option), table).unwrap();
            gridrun.args([format!("--{option}"), path_of(option)]);
        }
    }
    gridrun.arg("-");
    let map = case["map"].as_str().unwrap();
    let (actual, expected) = match field_of(case) {
        Some(field) => {
            finish(gridrun.args(["-o", &path_of("field")]), map).ok();
            let written = read_to_string(path_of("field")).unwrap();
            (numbers(&written), field)
        }
        None => {
            let answer = finish(gridrun.arg("--json"), map).json();
            [answer.get("cost").unwrap_or(&answer["moves"]), cost]
                .map(|cost| Vec::from_iter(cost.as_f64()))
                .into()
        }
    };
    assert_eq!(actual.len(), expected.len(), "{case}");
    for (actual, expected) in actual.into_iter().zip(expected) {
        assert!(
            is_close(actual, expected),
            "{actual}, not {expected}: {case}"
        );
    }
}

#[test]
fn relatives() {
    for case in rule_cases("relatives.jsonl") {
        let [problem, input, expected] =
            ["problem", "input", "output"].map(|key| case[key].as_str().unwrap());
        let actual = gridrun(&["solve", "-p", problem], input).ok();
        // Several routes may be right there.
        let lines = if problem == "cses1194" { 1 } else { usize::MAX };
        assert!(
            actual.lines().take(lines).eq(expected.lines().take(lines)),
            "{case}: {actual}"
        );
    }
}
