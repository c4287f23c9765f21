use crate::run::{gridrun, run};

const TWO_CASES: &str = "2\n2 2\n$$\n..\n3 4\n****\n*$$#\n****\n";

#[test]
fn through_a_pipe_there_is_one_plain_picture() {
    let text = run("solve --show --case 2", TWO_CASES).ok();
    assert!(
        text.starts_with("0\n1\n\n") && text.contains("# 1 2 % &") && !text.contains('\u{1b}'),
        "{text}"
    );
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
    for (command, file) in [("solve", "flood"), ("route", "level"), ("rescue", "prison")] {
        for (kind, start) in [
            ("html", &b"<!doctype"[..]),
            ("SVG", b"<svg"),
            ("png", b"\x89PNG"),
            ("gif", b"GIF89a"),
        ] {
            let path = folder.path().join(format!("{command}.{kind}"));
            gridrun(
                &[
                    command,
                    &format!("examples/{file}.txt"),
                    "--render",
                    path.to_str().unwrap(),
                ],
                "",
            )
            .ok();
            assert!(std::fs::read(path).unwrap().starts_with(start));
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
