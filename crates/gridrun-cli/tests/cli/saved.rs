//! Small files as people save them, each with its right result.

use serde_json::{Value, json};

use crate::run::{BINARY, Ran, command, finish, root};

const ENDS: &str = "--from 0,0 --to 2,0";

fn route(arguments: &str) -> Ran {
    let folder = root().join("crates/gridrun-cli/tests/saved");
    let mut gridrun = command(BINARY);
    gridrun
        .current_dir(folder)
        .arg("route")
        .args(arguments.split(' '));
    finish(&mut gridrun, "")
}

fn route_json(arguments: &str) -> Value {
    route(&format!("{arguments} --json")).json()
}

#[test]
fn x_is_the_column() {
    assert_eq!(route("small.map --queries xy.csv").ok(), "2\n");
}

#[test]
fn a_bad_row_under_a_header_is_refused() {
    route("small.map --queries frac.csv").refused("line 2,");
    route("small.map --queries na.csv").refused("line 2,");
}

#[test]
fn scenarios_for_another_map_get_a_warning() {
    let ran = route("small.map --queries other.scen");
    assert!(
        ran.err.contains("3 wide and 3 high") && ran.err.contains("4 wide and 4 high"),
        "{ran:?}"
    );
    assert_eq!(ran.ok(), "8\n");
}

#[test]
fn a_goals_door_counts_and_a_starts_does_not() {
    let leaving = route_json("doorway.txt --from 1,2 --to 0,4");
    assert_eq!(
        (&leaving["moves"], &leaving["doors"]),
        (&json!(3), &json!([]))
    );
    let arriving = route_json("doorway.txt --from 0,0 --to 1,2");
    assert_eq!(
        (&arriving["moves"], &arriving["doors"]),
        (&json!(3), &json!([[1, 2]]))
    );
}

#[test]
fn a_route_in_eight_directions_does_not_swerve() {
    let answer = route_json("zigzag.txt --directions 8");
    let cells = answer["routes"][0].as_array().unwrap();
    let is_diagonal = |ends: &&[Value]| ends[0][0] != ends[1][0] && ends[0][1] != ends[1][1];
    assert_eq!(answer["moves"], 5);
    assert_eq!(cells.windows(2).filter(is_diagonal).count(), 1);
}

#[test]
fn the_wall_across_the_middle_is_found_in_every_kind_of_file() {
    for file in [
        "alpha.yaml",
        "pink.yaml",
        "sheet.csv --walls 1",
        "matrix.json --walls 1",
        "savetxt.txt --walls 1",
        "sheet.csv --legend wall=1,floor=0",
        "tiled.csv --walls >=0",
        "mask01.png --walls 0",
        "lightwalls.png --walls <240",
        "ink_on_clear.png --walls <240",
    ] {
        assert_eq!(route_json(&format!("{file} {ENDS}"))["moves"], 8, "{file}");
    }
}

#[test]
fn unknown_grey_that_reads_as_floor_gets_a_warning() {
    for file in ["unknown.yaml", "unknown.pgm"] {
        let ran = route(&format!("{file} {ENDS} --json"));
        assert!(
            ran.err.contains("warning") && ran.err.contains("205"),
            "{ran:?}"
        );
        assert!(ran.err.is_ascii(), "{ran:?}");
        assert_eq!(ran.json()["moves"], 2);
    }
}

#[test]
fn walls_are_never_guessed() {
    for file in ["sheet.csv", "mask01.png", "ink_on_clear.png"] {
        route(&format!("{file} {ENDS}")).refused("--walls");
    }
}

#[test]
fn costs_need_no_map() {
    assert_eq!(
        route_json(&format!("--costs weights.npy {ENDS}"))["cost"],
        8.0
    );
}

#[test]
fn corners_can_be_cut() {
    assert_eq!(
        route_json("corner.txt --directions 8 --corners cut")["moves"],
        2
    );
}
