//! Programs as people save them.

use crate::program::{Desk, assert_noted, changed, expect, expect_no_failure, has, judge, source};
use crate::run::{BINARY, command, finish, gridrun, run};

const QUICK: &str = "-p flood --json --budget 2";

/// With CRLF, and its Korean in CP949 or behind a byte-order mark.
fn saved_forms(text: &str) -> [Vec<u8>; 2] {
    const ESCAPE_IN_CP949: &[u8] = b"\xc5\xbb\xc3\xe2";
    let text = text.replace('\n', "\r\n");
    let ascii_parts: Vec<&[u8]> = text.split("탈출").map(str::as_bytes).collect();
    let in_cp949 = ascii_parts.join(ESCAPE_IN_CP949);
    let with_mark = format!("\u{feff}{text}").into_bytes();
    [in_cp949, with_mark]
}

#[test]
#[ignore = "slow"]
fn right_programs_in_every_language_and_saved_form() {
    for (tool, name) in [
        ("gcc", "flood.c"),
        ("rustc", "flood.rs"),
        ("javac", "Flood.java"),
        ("python3", "flood.py"),
        ("node", "flood.js"),
    ] {
        if !has(tool) {
            continue;
        }
        for bytes in saved_forms(&source(name)) {
            expect_no_failure(judge(&format!("나의 {name}"), bytes, QUICK));
        }
    }
}

#[test]
fn java_with_a_package_and_a_korean_class() {
    if has("javac") {
        let text = format!(
            "package 탈출.week1;\n{}",
            changed("Flood.java", "class Flood", "class 탈출")
        );
        expect_no_failure(judge("3055.java", &saved_forms(&text)[0], QUICK));
    }
}

#[test]
fn python_that_declares_its_encoding() {
    if has("python3") {
        let text = format!("# coding: cp949\n{}", source("flood.py"));
        expect_no_failure(judge("a.py", &saved_forms(&text)[0], QUICK));
    }
}

#[test]
#[ignore = "slow"]
fn cpp_for_an_older_standard() {
    if has("g++") {
        let text = format!(
            "// 탈출\n#include <bits/stdc++.h>\nusing namespace std;\n{}",
            changed("flood.cpp", "left_queue", "visit")
        );
        let result = expect_no_failure(judge("a.cpp", &saved_forms(&text)[0], QUICK));
        assert_noted(&result, "C++14");
    }
}

#[test]
fn a_program_that_always_reads_a_file_is_told_so() {
    if has("gcc") {
        let unguarded = changed("flood.c", "#if !defined(ONLINE_JUDGE)", "#if 1");
        let result = expect(judge("a.c", unguarded, QUICK), "runtime-error");
        assert_noted(&result, "local file `input.txt`");

        let off_by_one = changed("flood.c", "\"%d  \", moves", "\"%d\", moves + 1");
        let result = expect(judge("a.c", off_by_one, QUICK), "wrong-answer");
        assert!(!result.to_string().contains("input.txt"), "{result}");
        assert!(result["mistake"].is_null(), "{result}");
    }
}

#[test]
fn so_is_one_that_writes_a_file_too_or_names_a_whole_path() {
    let programs = [
        "import sys\nopen('in.txt', 'a').close()\nsys.stdout = open('output.txt', 'w')\nprint(1)",
        "open('/no/such/in.txt')",
    ];
    if has("python3") {
        for text in programs {
            let report = judge("a.py", text, QUICK).out;
            assert!(report.contains("in.txt`. An online judge"), "{text}");

            let commented_out = format!("# {}", text.replace('\n', "\n# "));
            let report = judge("a.py", commented_out, QUICK).out;
            assert!(!report.contains("in.txt"), "{text}");
        }
    }
}

#[test]
fn a_compile_error_is_a_verdict_with_the_compilers_message() {
    for (tool, name, message) in [
        ("rustc", "a.rs", "expected"),
        ("gcc", "a.c", "error"),
        ("python3", "a.py", "SyntaxError"),
    ] {
        if has(tool) {
            let result = expect(judge(name, "not a ) program", QUICK), "compile-error");
            assert_noted(&result, message);
            assert!(result["failure"].is_null());
            assert_eq!(result["cases"], 0);
        }
    }
}

#[test]
fn what_cannot_be_judged_is_exit_2() {
    let arguments = [
        "judge",
        "-p",
        "flood",
        "crates/gridrun-cli/tests/programs/Flood.java",
    ];
    let mut without_tools = command(BINARY);
    without_tools.args(arguments).env("PATH", "no-such-folder");
    finish(&mut without_tools, "").refused("install JDK");
    let in_korean = without_tools.env("LC_ALL", "ko_KR.UTF-8");
    finish(in_korean, "").refused("찾을 수 없습니다");
    run("judge -p flood -- no-such-program", "").refused("cannot start");
    run("judge -p flood README.md", "").refused("after --");
    run("judge -p flood missing.cpp", "").refused("missing.cpp");
}

#[test]
#[ignore = "slow"]
fn any_command_on_every_problem() {
    for problem in &gridrun_contests::PROBLEMS {
        expect_no_failure(gridrun(
            &[
                "judge", "-p", problem.id, "--json", "--budget", "0.5", "--", BINARY, "solve",
                "-p", problem.id,
            ],
            "",
        ));
    }
}

#[cfg(unix)]
#[test]
fn where_several_routes_are_right_the_route_is_checked() {
    let edited = |script: &str| {
        let line = format!("\"$0\" solve -p cses1194 | awk '{script}'");
        gridrun(
            &[
                "judge", "-p", "cses1194", "--json", "--budget", "2", "--", "sh", "-c", &line,
                BINARY,
            ],
            "",
        )
    };
    expect_no_failure(edited(r#"{ printf "%s ", $0 }"#));
    let mirrored = expect(edited(r#"{ gsub("L", "R"); print }"#), "wrong-answer");
    assert_noted(&mirrored, "Other routes");
}

#[cfg(unix)]
#[test]
fn where_a_shortest_route_is_asked_for_a_longer_one_is_wrong() {
    let desk = Desk::new();
    desk.write("in.txt", "2 2\nAB\n..\n");
    let result = expect(
        desk.judge("-p cses1193 --input in.txt --json -- echo YES 3 DRU"),
        "wrong-answer",
    );
    assert_noted(&result, "3 steps, where 1 would do");
    desk.write("in.txt", "2 2\nA.\n.B\n");
    for steps in ["DR", "RD"] {
        desk.judge(&format!("-p cses1193 --input in.txt -- echo YES 2 {steps}"))
            .ok();
    }
}

#[test]
fn any_safe_steps_to_the_border_are_right() {
    let case = "3 5\n#####\n#.A..\n#####\n";
    let mut input = gridrun_formats::Input::from_bytes(case.as_bytes()).unwrap();
    let problem = gridrun_contests::Problem::named("cses1194").unwrap();
    let case = gridrun_contests::Cases::new(problem, &mut input)
        .unwrap()
        .next_case()
        .unwrap()
        .unwrap();
    assert_eq!(case.check_steps("4", "LRRR"), Ok(()));
    for (count, steps) in [("1", "R"), ("3", "RR"), ("1", "U"), ("4", "RRRL")] {
        assert!(case.check_steps(count, steps).is_err(), "{count} {steps}");
    }
}
