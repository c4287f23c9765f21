//! Inputs with known answers, from the `shared` folder beside the checkout, where there is one.

use std::io::Write;
use std::path::PathBuf;

use serde_json::Value;

use crate::run::{gridrun, root};

fn folder(name: &str) -> Option<PathBuf> {
    let path = root().join("../shared/data").join(name);
    if !path.is_dir() {
        // Written directly, as the test runner hides what a passing test prints.
        let _ = writeln!(
            std::io::stderr(),
            "skipped: no public data in ../shared/data/{name}"
        );
    }
    path.is_dir().then_some(path)
}

fn rule_cases(name: &str) -> Vec<Value> {
    let text = folder("rules").map(|folder| std::fs::read_to_string(folder.join(name)).unwrap());
    text.iter()
        .flat_map(|text| text.lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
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
    for entry in folder("contests")
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap())
    {
        let path = entry.unwrap().path();
        if path.extension().unwrap() == "in" {
            let id = path
                .file_name()
                .unwrap()
                .to_str()
                .unwrap()
                .split('-')
                .next()
                .unwrap();
            let (file, answer) = (
                path.to_str().unwrap(),
                std::fs::read_to_string(path.with_extension("ans")).unwrap(),
            );
            for arguments in [&["solve", file, "-p", id][..], &["solve", file]] {
                assert!(
                    gridrun(arguments, "").ok().lines().eq(answer.lines()),
                    "{arguments:?}"
                );
            }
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
        let rows = std::fs::read_to_string(&path)
            .unwrap()
            .trim()
            .replace('\n', "],[");
        assert_eq!(format!("[[{rows}]]"), case["field"].to_string(), "{case}");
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
