//! Keys, links, barriers, closures, own steps, turning, a size, and the hazard's options.

use serde_json::json;

use crate::folder::Folder;
use crate::run::run;

const TOWER: &str = "Sk#.KG\n";
const CLIMB: &str = "route - --legend key=k,lock=K --links stair.csv --closures gate.csv";
const FILES: [(&str, &str); 3] = [
    ("stair.csv", "from_row,from_col,to_row,to_col\n0,1,0,3\n"),
    ("gate.csv", "row,col,from,until\n0,3,0,4\n"),
    ("ledge.csv", "0,0,0,1\n"),
];

#[test]
fn a_route_tells_its_links_waits_and_keys() {
    let folder = Folder::with(&FILES);
    assert_eq!(
        folder.run(&format!("{CLIMB} -o way.csv"), TOWER).ok(),
        "A cost of 6 in 4 moves from 0,0 to 0,5, with 1 link, 1 wait and key k.\n"
    );
    assert_eq!(
        folder.text("way.csv"),
        "row,col,time,step,keys\n0,0,0,start,\n0,1,1,move,k\n0,1,3,wait,\n0,3,4,link,\n0,4,5,move,\n0,5,6,move,\n"
    );
    let step = |kind, col, time: f64, keys: &[&str]| json!({"kind": kind, "to": [0, col], "time": time, "keys": keys});
    let expected = json!({
        "moves": 4,
        "cost": 6.0,
        "routes": [[[0, 0], [0, 1], [0, 3], [0, 4], [0, 5]]],
        "doors": [],
        "times": [0.0, 1.0, 4.0, 5.0, 6.0],
        "steps": [
            step("move", 1, 1.0, &["k"]),
            step("wait", 1, 3.0, &[]),
            step("link", 3, 4.0, &[]),
            step("move", 4, 5.0, &[]),
            step("move", 5, 6.0, &[]),
        ],
    });
    assert_eq!(
        folder.run(&format!("{CLIMB} --json"), TOWER).json(),
        expected
    );
    let on_the_key = folder.run(&format!("{CLIMB} --json --from 0,1"), TOWER);
    assert_eq!(on_the_key.json()["keys_at_start"], json!(["k"]));
}

#[test]
fn an_empty_file_gives_a_warning() {
    let folder = Folder::with(&[("empty.csv", "")]);
    for flag in ["--links", "--barriers", "--closures"] {
        let ran = folder.run(&format!("route {flag} empty.csv"), "S.G\n");
        assert!(
            ran.code == 0 && ran.err.contains("empty.csv holds no row"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_keys_name_stays_text_in_a_table() {
    let folder = Folder::with(&[]);
    folder
        .run("route --legend key=@\",lock=AB -o way.csv", "S@\"G\n")
        .ok();
    assert!(
        folder
            .text("way.csv")
            .contains("0,1,1,move,\"'@\"\n0,2,2,move,\"'\"\"\"\n")
    );
}

#[test]
fn no_way_names_the_locks() {
    let command = "route --legend key=xy,lock=XY";
    assert_eq!(
        run(command, "SxXYGy\n").ok(),
        "No way: the way is shut by lock Y; the nearest reachable cell is 0,2.\n"
    );
    let answer = run(&format!("{command} --json"), "SxXYGy\n").json();
    assert_eq!(
        (&answer["reason"], &answer["locks"]),
        (&json!("locked"), &json!(["Y"]))
    );
    assert_eq!(
        (&answer["times"], &answer["steps"]),
        (&json!([]), &json!([]))
    );
}

/// So many queries would have a plain map prepared.
#[test]
fn a_batch_follows_every_rule() {
    const QUERIES: usize = 640;
    let folder = Folder::with(&[
        ("open.txt", "..k.\n....\n....\n"),
        ("stair.csv", "0,0,1,2\n"),
        ("gate.csv", "1,2,0,9\n"),
        ("ledge.csv", "0,0,0,1\n1,0,1,1\n"),
    ]);
    for (rules, line) in [
        ("--links stair.csv", "1\n"),
        ("--closures gate.csv", "9\n"),
        ("--barriers ledge.csv", "5\n"),
        ("--steps knight", "1\n"),
        ("--turn-cost 0.5", "3.5\n"),
        ("--size 3", "-1\n"),
    ] {
        let command = format!("route open.txt --legend floor=.k --queries - {rules}");
        let printed = folder.run(&command, &"0,0,1,2\n".repeat(QUERIES)).ok();
        assert_eq!(printed, line.repeat(QUERIES), "{rules}");
    }
}

#[test]
fn what_has_no_meaning_is_refused_by_name() {
    let folder = Folder::with(&FILES);
    for (arguments, cause) in [
        (
            "route --steps knight --dash 2",
            "--steps does not combine with --dash",
        ),
        (
            "route --steps 0,1 --directions 8",
            "does not combine with --directions 8",
        ),
        ("route --steps 0,0", "step"),
        ("route --steps bishop", "or knight"),
        ("route --hazard-passes walls", "'doors', 'goals'"),
        ("route --size 0", "from 1"),
        ("route --size 2", "top left"),
        (
            "route --size 2 --to outside",
            "--size does not combine with --to outside",
        ),
        (
            "route --size 2 --barriers ledge.csv",
            "does not combine with --barriers",
        ),
        (
            "route --turn-cost 1 --dash 2",
            "--turn-cost does not combine with --dash",
        ),
        (
            "route --closures gate.csv --minimize moves",
            "--closures does not combine with --minimize moves",
        ),
        ("route --links gate.csv", "gate.csv"),
        ("route --barriers stair.csv", "line 2"),
        ("route --links -", "cannot both come from standard input"),
        ("route --links stair.csv -o stair.csv", "it is also read"),
        (
            "field spare --closures gate.csv -o out.csv",
            "--closures does not apply to `field spare`",
        ),
        ("field to-goal --turn-cost 1 -o out.csv", "use `field cost`"),
        (
            "rescue --links stair.csv",
            "--links does not apply to `rescue`",
        ),
        ("rescue --size 2", "--size does not apply to `rescue`"),
    ] {
        folder.run(arguments, "S...G\n").refused(cause);
    }
    run("rescue --legend key=k,lock=K", TOWER)
        .refused("a key or a lock does not apply to a rescue");
}

/// A page has every layer that the rules allow.
#[test]
fn a_picture_asks_for_no_field_that_the_rules_refuse() {
    let folder = Folder::with(&FILES);
    for rules in [
        "--closures gate.csv",
        "--turn-cost 1",
        "--size 2",
        "--size 2 --minimize cost",
        "--links stair.csv",
    ] {
        for speed in ["1/9", "9"] {
            let command = format!("route {rules} --hazard-speed {speed} --render way.html");
            let ran = folder.run(&command, "S....G.\n..+....\n*......\n");
            assert_eq!((ran.code, &*ran.err), (0, ""), "{command}");
        }
    }
}
