use serde_json::json;

use crate::run::{gridrun, run};

#[test]
fn sentences() {
    assert_eq!(
        run("route --dash 2", "S+.G\n").ok(),
        "2 moves from 0,0 to 0,3, through 1 door: 0,1.\n"
    );
    assert_eq!(
        run("rescue", "S+.G\n").ok(),
        "1 door to open for 1 person: 0,1.\n"
    );
    assert_eq!(
        run("route", "S.#G\n").ok(),
        "No way: the destination is walled off; the nearest reachable cell is 0,1.\n"
    );
}

#[test]
fn the_docs_console_examples_are_true() {
    for page in ["commands", "costs", "evacuation", "games", "robots"] {
        let path = crate::run::root().join(format!("docs/{page}.md"));
        let text = std::fs::read_to_string(path).unwrap();
        let examples: Vec<_> = text.split("\n$ gridrun ").skip(1).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let mut lines = example.lines().take_while(|line| *line != "```");
            let arguments = lines.next().unwrap();
            let output: String = lines.flat_map(|line| [line, "\n"]).collect();
            assert_eq!(run(arguments, "").ok(), output, "{arguments}");
        }
    }
}

#[test]
fn no_way_says_why() {
    let no_way = |reason: &str| json!({"moves": null, "routes": [], "doors": [], "times": [], "steps": [], "reason": reason, "nearest": [0, 1]});
    assert_eq!(
        run("route --json --max-doors 0", "S.#+G\n").json(),
        no_way("walled-off")
    );
    assert_eq!(
        run("route --json --max-doors 0 --hazard-delay 5", "S.*+G\n").json(),
        no_way("hazard")
    );
    let budget = run("route --json --max-doors 0", "S.++G\n").json();
    assert_eq!(
        (&budget["reason"], &budget["doors_needed"]),
        (&json!("door-budget"), &json!(2))
    );
    let rescue = run("rescue --json", "GS#S\n").json();
    assert_eq!(
        (&rescue["opened"], &rescue["reason"], &rescue["person"]),
        (&json!(null), &json!("walled-off"), &json!(1))
    );
}

#[test]
fn options_replace_the_maps_marks() {
    let moves = |options: &str| {
        run(&format!("route --json {options}"), "S...G..*\n").json()["moves"].clone()
    };
    assert_eq!(
        [
            moves(""),
            moves("--from 0,2"),
            moves("--to 0,1 --to 0,3"),
            moves("--to outside")
        ],
        [4, 2, 1, 1]
    );
    assert!(moves("--hazard 0,1").is_null());
    assert_eq!(
        run("rescue --json --to each-other", "S+G+S\n").json()["opened"],
        2
    );
}

#[test]
fn bad_marks_come_with_help() {
    run("route --from 0,1 --to 1,1", ".#\n..\n")
        .refused("is on a wall; the nearest floor is 0,0\n");
    run("route --from 2,0", "S.G\n").refused("did you mean 0,2?");
    run("route --from -1,0", "SG\n").refused("off the map");
    run("route", "S.\n").refused("--to");
    run("rescue --to goals", "S.\n").refused("no goal");
    run("rescue --to each-other --to outside", "S.\n").refused("cannot be combined");
    run("rescue", "SSSSSSSSS\n").refused("at most 8");
    run("field moves --max-memory 0 -o never.csv", "S.\n").refused("memory limit of 0 MiB");
}

#[test]
fn a_batch_prints_in_order() {
    let queries = "from_row,from_col,to_row,to_col\n1,1,1,3\n1,1,0,0\n1,1,1,1\n";
    let ran = run("route examples/level.txt --queries -", queries);
    assert!(
        ran.err.contains("warning") && ran.err.contains("line 3"),
        "{ran:?}"
    );
    assert_eq!(ran.ok(), "2\n-1\n0\n");
    assert_eq!(
        run("route examples/level.txt --json --queries -", queries)
            .ok()
            .lines()
            .count(),
        3
    );
    run(
        "route examples/level.txt --queries -",
        "1,1,1,2\n1,1,99,1\n",
    )
    .refused("off the map");
    let many: String = (0..25_000)
        .map(|index| format!("1,1,1,{}\n", 1 + index % 5))
        .collect();
    let expected: String = (0..25_000)
        .map(|index| format!("{}\n", index % 5))
        .collect();
    assert_eq!(
        run("route examples/level.txt --threads 3 --queries -", &many).ok(),
        expected
    );
}

#[test]
fn an_output_file_is_replaced_only_by_a_complete_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a field.csv");
    let field = |map: &str| gridrun(&["field", "doors", "-o", path.to_str().unwrap()], map);
    field("S+#\n").ok();
    field("S+?\n").refused("unknown character");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "0,1,-1\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    run("field doors -o field.xlsx", "?").refused("unknown extension");
    run("field doors -o no/such/folder.csv", "?").refused("folder does not exist");
}
