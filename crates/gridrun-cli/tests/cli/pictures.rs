use crate::run::{gridrun, run};

const TWO_CASES: &str = "2\n2 2\n$$\n..\n3 4\n****\n*$$#\n****\n";
const ESCAPE: char = '\u{1b}';

const COMMANDS: [(&str, &str); 3] = [
    ("solve", "examples/flood.txt"),
    ("route", "examples/level.txt"),
    ("rescue", "examples/prison.txt"),
];
/// Each extension, which may be in capitals, and how its file begins.
const SIGNATURES: [(&str, &[u8]); 4] = [
    ("html", b"<!doctype"),
    ("SVG", b"<svg"),
    ("png", b"\x89PNG"),
    ("gif", b"GIF89a"),
];

#[test]
fn through_a_pipe_there_is_one_plain_picture() {
    let text = run("solve --show --case 2", TWO_CASES).ok();
    assert!(text.starts_with("0\n1\n\n"), "{text}");
    assert!(text.contains("* $ $ % &"), "{text}");
    assert!(!text.contains(ESCAPE), "{text}");
}

#[test]
fn a_picture_stays_out_of_json() {
    let ran = run("route --show --json", "S.G\n");
    assert!(ran.err.contains("S o G"));
    assert_eq!(ran.json()["moves"], 2);
}

#[test]
fn every_command_renders_every_kind() {
    let folder = tempfile::tempdir().unwrap();
    for (command, input) in COMMANDS {
        for (extension, signature) in SIGNATURES {
            let path = folder.path().join(format!("{command}.{extension}"));
            let path = path.to_str().unwrap();
            gridrun(&[command, input, "--render", path], "").ok();
            let file = std::fs::read(path).unwrap();
            assert!(file.starts_with(signature), "{path}");
        }
    }
}

#[test]
fn a_bad_request_is_reported_before_any_answer() {
    run("solve --render out.jpg", TWO_CASES).refused(".html, .svg, .png, .gif");
    run("rescue --render no/such/out.png", "S\n").refused("folder does not exist");
    run("solve --show --case 3", TWO_CASES).refused("no case 3");
    run("route examples/level.txt --show --queries -", "").refused("cannot be used with");
}

#[test]
fn a_route_by_cost_shows_who_is_cut_off() {
    let text = run(
        "route --minimize cost --hazard-speed 1/9 --show",
        "..*..SG\n",
    )
    .ok();
    assert!(text.contains("! ! * . . S G\n"), "{text}");
    assert!(text.contains("! no time to spare"), "{text}");
}

#[test]
fn a_route_to_the_border_is_not_drawn_beyond_it() {
    let text = run("solve -p cses1194 --show", "3 4\n####\n#A..\n####\n").ok();
    assert!(text.contains("# A o o\n"), "{text}");
}
