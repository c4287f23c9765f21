//! Programs as people save them.

use crate::program::{changed, expect, has, judge, source};
use crate::run::{BINARY, command, finish, gridrun, run};

const QUICK: &str = "-p flood --json --budget 2";

/// With CRLF, and its Korean in CP949 or behind a byte-order mark.
fn saved_forms(text: &str) -> [Vec<u8>; 2] {
    let text = text.replace('\n', "\r\n");
    [
        text.split("탈출")
            .map(str::as_bytes)
            .collect::<Vec<_>>()
            .join(&b"\xc5\xbb\xc3\xe2"[..]),
        format!("\u{feff}{text}").into_bytes(),
    ]
}

#[test]
fn right_programs_in_every_language_and_saved_form() {
    for (tool, name) in [
        ("gcc", "flood.c"),
        ("rustc", "flood.rs"),
        ("javac", "Flood.java"),
        ("python3", "flood.py"),
        ("node", "flood.js"),
    ] {
        for bytes in saved_forms(&source(name)).into_iter().filter(|_| has(tool)) {
            expect(judge(&format!("나의 {name}"), bytes, QUICK), "accepted");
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
        expect(
            judge("3055.java", &saved_forms(&text)[0], QUICK),
            "accepted",
        );
    }
}

#[test]
fn python_that_declares_its_encoding() {
    if has("python3") {
        expect(
            judge(
                "a.py",
                &saved_forms(&format!("# coding: cp949\n{}", source("flood.py")))[0],
                QUICK,
            ),
            "accepted",
        );
    }
}

#[test]
fn cpp_for_an_older_standard() {
    if has("g++") {
        let text = format!(
            "// 탈출\n#include <bits/stdc++.h>\nusing namespace std;\n{}",
            changed("flood.cpp", "left_queue", "visit")
        );
        assert!(
            expect(judge("a.cpp", &saved_forms(&text)[0], QUICK), "accepted")["notes"][0]
                .to_string()
                .contains("C++14")
        );
    }
}

#[test]
fn a_program_that_always_reads_a_file_is_told_so() {
    if has("gcc") {
        let result = expect(
            judge(
                "a.c",
                changed("flood.c", "#if !defined(ONLINE_JUDGE)", "#if 1"),
                QUICK,
            ),
            "runtime-error",
        );
        assert!(
            result["notes"]
                .to_string()
                .contains("local file `input.txt`"),
            "{result}"
        );
        let guarded = expect(
            judge(
                "a.c",
                changed("flood.c", "\"%d  \", moves", "\"%d\", moves + 1"),
                QUICK,
            ),
            "wrong-answer",
        );
        assert!(
            !guarded.to_string().contains("input.txt") && guarded["mistake"].is_null(),
            "{guarded}"
        );
    }
}

#[test]
fn so_is_one_that_writes_a_file_too_or_names_a_whole_path() {
    let programs = [
        "import sys\nopen('in.txt', 'a').close()\nsys.stdout = open('output.txt', 'w')\nprint(1)",
        "open('/no/such/in.txt')",
    ];
    for text in programs.into_iter().filter(|_| has("python3")) {
        assert!(
            judge("a.py", text, QUICK)
                .out
                .contains("in.txt`. An online judge"),
            "{text}"
        );
        assert!(
            !judge("a.py", format!("# {}", text.replace('\n', "\n# ")), QUICK)
                .out
                .contains("in.txt")
        );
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
            assert!(
                result["notes"].to_string().contains(message)
                    && result["failure"].is_null()
                    && result["cases"] == 0,
                "{result}"
            );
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
    finish(
        command(BINARY)
            .args(arguments)
            .env("PATH", "no-such-folder"),
        "",
    )
    .refused("install a JDK");
    finish(
        command(BINARY)
            .args(arguments)
            .env("PATH", "no-such-folder")
            .env("LC_ALL", "ko_KR.UTF-8"),
        "",
    )
    .refused("찾을 수 없습니다");
    run("judge -p flood -- no-such-program", "").refused("cannot start");
    run("judge -p flood README.md", "").refused("after --");
    run("judge -p flood missing.cpp", "").refused("missing.cpp");
}

#[test]
fn any_command_on_every_problem() {
    for problem in &gridrun_contests::PROBLEMS {
        expect(
            gridrun(
                &[
                    "judge", "-p", problem.id, "--json", "--budget", "0.5", "--", BINARY, "solve",
                    "-p", problem.id,
                ],
                "",
            ),
            "accepted",
        );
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
    expect(edited(r#"{ printf "%s ", $0 }"#), "accepted");
    assert!(
        expect(edited(r#"{ gsub("L", "R"); print }"#), "wrong-answer")["notes"]
            .to_string()
            .contains("Any safe route")
    );
    let case = "3 5\n#####\n#.A..\n#####\n";
    let mut input = gridrun_formats::Input::from_bytes(case.as_bytes()).unwrap();
    let problem = gridrun_contests::Problem::named("cses1194").unwrap();
    let case = gridrun_contests::Cases::new(problem, &mut input)
        .unwrap()
        .next_case()
        .unwrap()
        .unwrap();
    assert_eq!(case.check_steps("4", "LRRR"), Ok(()));
    assert!(
        [("1", "R"), ("3", "RR"), ("1", "U"), ("4", "RRRL")]
            .iter()
            .all(|(count, steps)| case.check_steps(count, steps).is_err())
    );
}
