//! What programs written against a release rely on: flags, JSON keys and exit codes.
//!
//! A release adds rows here. A row changes only with an entry in the changelog.

use serde_json::{Value, json};

use crate::run::{BINARY, gridrun, run};

const RESOURCES: &str = "--threads --max-memory";
const PICTURES: &str = "--show --render --case";
const MAP: &str = "--legend --from --to";
const RULES: &str =
    "--hazard --dash --directions --hazard-speed --hazard-delay --max-doors --minimize";
const COSTS: &str = "--diagonal --charge --cell-size --corners --start-time --within";
const TABLES: &str = "--costs --deadlines --metres";
const MORE_RULES: &str =
    "--links --barriers --closures --steps --turn-cost --size --hazard-directions --hazard-passes";
const READING: &str = "--walls --unknown --radius";

/// Later releases may add keys, so `actual` may have more than `expected`.
#[track_caller]
fn assert_holds(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "`{key}` in {actual}");
    }
}

#[test]
fn every_command_keeps_its_flags() {
    let judge = "--seed --time-limit --memory-limit --budget --build-flag --lang --json";
    let commands: [(&str, &[&str]); 20] = [
        ("solve", &["-p --problem --json", PICTURES]),
        ("problems", &[]),
        ("validate", &["-p --problem"]),
        ("gen", &["-p --problem --seed --size --family"]),
        ("judge", &["-p --problem", judge, PICTURES]),
        ("route", &[MAP, RULES, "--queries --json", PICTURES]),
        ("rescue", &[MAP, "--json", PICTURES]),
        ("field", &[MAP, RULES, "-o --output"]),
        ("route", &[COSTS]),
        ("field", &[COSTS]),
        ("route", &[TABLES, READING, "-o --output"]),
        ("field", &[TABLES, READING]),
        ("rescue", &[READING]),
        ("route", &["--labels --nodata"]),
        ("field", &["--labels --nodata"]),
        ("rescue", &["--labels"]),
        ("route", &[MORE_RULES]),
        ("field", &[MORE_RULES]),
        ("completions", &[]),
        ("man", &[]),
    ];
    for (command, groups) in commands {
        let help = run(&format!("{command} -h"), "").ok();
        let listed: Vec<&str> = help
            .lines()
            .filter(|line| line.trim_start().starts_with('-'))
            .flat_map(|line| {
                line.split([' ', ','])
                    .filter(|word| !word.is_empty())
                    .take(2)
            })
            .collect();
        for flag in groups
            .iter()
            .chain([&RESOURCES])
            .flat_map(|group| group.split(' '))
        {
            assert!(listed.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn flags_keep_their_values() {
    let level = "S.+.G\n####.\n*....\n";
    for (options, moves) in [
        ("--dash 4", json!(1)),
        ("--directions 4 --minimize moves", json!(4)),
        ("--directions 8 --minimise doors", json!(4)),
        ("--max-doors 0", json!(null)),
        ("--from 0,1 --from 0,3", json!(1)),
        ("--to outside --to 0,1", json!(1)),
        ("--to 1,4 --hazard-speed 1/3", json!(5)),
        ("--to 1,4 --hazard-speed 0.5 --hazard-delay 2", json!(5)),
        ("--hazard 0,1", json!(null)),
        ("--legend wall=#+", json!(null)),
        ("--minimize cost --charge mean --cell-size 2", json!(4)),
        ("--minimize cost --charge entered", json!(4)),
        ("--minimize cost --directions 8 --diagonal 1.5", json!(4)),
        (
            "--to 1,4 --hazard-speed 1/3 --directions 8 --corners keep",
            json!(5),
        ),
        (
            "--to 1,4 --hazard-speed 1/3 --directions 8 --corners cut",
            json!(4),
        ),
        ("--to 2,4 --hazard-speed 1/3 --start-time 99", json!(6)),
        ("--threads 1 --max-memory 1", json!(4)),
    ] {
        let result = run(&format!("route - --json {options}"), level).json();
        assert_eq!(result["moves"], moves, "{options}");
    }
    for (target, opened) in [("outside", 0), ("goals", 2), ("each-other", 1), ("0,0", 1)] {
        let result = run(&format!("rescue --json --to {target}"), "S+S+G\n").json();
        assert_eq!(result["opened"], opened, "{target}");
    }
}

#[test]
fn problems_keep_their_names() {
    let names = "boj3055 3055 flood 탈출 boj9376 9376 jailbreak 탈옥 boj16930 16930 dash 달리기 \
        boj5427 5427 boj4179 4179 uva11624 cses1194 cf590c boj1261 1261 boj2206 2206 \
        boj14442 14442 cf877d abc170f";
    for name in names.split(' ') {
        let input = run(&format!("gen -p {name}"), "").ok();
        run(&format!("validate -p {name}"), &input).ok();
    }
}

#[test]
fn answers_keep_their_json_keys() {
    let through_a_door = json!([[[0, 0], [0, 1], [0, 2]]]);
    for (arguments, input, expected) in [
        (
            "solve",
            "1 3\nS.D\n",
            json!({"problem": "boj3055", "case": 1, "answer": 2, "routes": through_a_door, "doors": []}),
        ),
        (
            "solve",
            "1 3\nSXD\n",
            json!({"problem": "boj3055", "case": 1, "answer": null, "routes": [], "doors": []}),
        ),
        (
            "solve -p 1261",
            "3 1\n010\n",
            json!({"answer": 1, "routes": through_a_door, "doors": [[0, 1]]}),
        ),
        (
            "route",
            "S+G\n",
            json!({"moves": 2, "routes": through_a_door, "doors": [[0, 1]]}),
        ),
        (
            "route --minimize cost --cell-size 0.25",
            "S+G\n",
            json!({"moves": 2, "cost": 0.5, "routes": through_a_door, "doors": [[0, 1]]}),
        ),
        (
            "route --minimize cost",
            "S#G\n",
            json!({"moves": null, "cost": null, "reason": "walled-off"}),
        ),
        (
            "route examples/room.yaml --meters --from -0.65,0.35 --to -0.45,0.35",
            "",
            json!({"waypoints": [[-0.65, 0.35], [-0.45, 0.35]]}),
        ),
        (
            "rescue",
            "S+G\n",
            json!({"opened": 1, "routes": through_a_door, "doors": [[0, 1]]}),
        ),
        (
            "route --max-doors 0",
            "S+G\n",
            json!({"moves": null, "routes": [], "doors": [], "reason": "door-budget",
                "nearest": [0, 0], "doors_needed": 1}),
        ),
        (
            "route",
            "S*G\n",
            json!({"reason": "hazard", "nearest": [0, 0]}),
        ),
        (
            "rescue",
            "GS#S\n",
            json!({"opened": null, "routes": [], "doors": [], "reason": "walled-off",
                "nearest": [0, 3], "person": 1}),
        ),
        (
            "route examples/level.txt --queries -",
            "1,1,0,0\n",
            json!({"moves": null, "routes": [], "doors": [], "reason": "walled-off"}),
        ),
    ] {
        assert_holds(&run(&format!("{arguments} --json"), input).json(), expected);
    }
}

#[test]
fn verdicts_keep_their_json_keys_and_exit_codes() {
    let judge = |program: &[&str]| {
        let options = ["judge", "-p", "flood", "--json", "--seed", "7", "--"];
        let ran = gridrun(&[&options, program].concat(), "");
        (ran.code, serde_json::from_str::<Value>(&ran.out).unwrap())
    };
    let (code, accepted) = judge(&[BINARY, "solve", "-p", "flood"]);
    assert_holds(&accepted, json!({"verdict": "accepted", "seed": 7}));
    assert!(code == 0 && accepted["cases"].as_u64() > Some(0));

    let (code, wrong) = judge(&[BINARY, "solve", "-p", "flood", "--json"]);
    assert_holds(&wrong, json!({"verdict": "wrong-answer", "seed": 7}));
    assert_eq!(code, 1);
    for key in ["input", "expected", "actual"] {
        assert!(wrong["failure"][key].is_string(), "`{key}` in {wrong}");
    }

    let (code, crashed) = judge(&[BINARY, "no-such-command"]);
    assert_holds(&crashed, json!({"verdict": "runtime-error"}));
    assert!(code == 1 && crashed["notes"][0].is_string());
}

#[test]
fn exit_codes_keep_their_meaning() {
    for (arguments, input, code) in [
        ("--help", "", 0),
        ("--version", "", 0),
        ("solve", "1 3\nSXD\n", 0),
        ("route", "S#G\n", 0),
        ("rescue", "S#G\n", 0),
        ("validate -p 3055", "1 2\nSD\n", 0),
        ("validate -p 16930", "1 2 1\n..\n1 1 1 2\n", 1),
        ("validate -p 3055", "1 2\nS?\n", 1),
        ("", "", 2),
        ("solve --no-such-flag", "", 2),
        ("solve", "1 2\nS?\n", 2),
        ("solve no-such-file", "", 2),
        ("route --from 9,9", "SG\n", 2),
        ("gen -p 3055 --size 51x51", "", 2),
        ("judge -p 3055 no-such-file.c", "", 2),
    ] {
        assert_eq!(run(arguments, input).code, code, "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_an_error() {
    for arguments in [
        &["--help"][..],
        &["--version"],
        &["help", "route"],
        &["route", "-h"],
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran = crate::run::command(BINARY)
            .args(arguments)
            .stdout(full)
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(2), "{arguments:?}");
    }
}
