//! Saved inputs, tables, limits and what a report says.

use gridrun_contests::PROBLEMS;

use crate::program::{Desk, assert_noted, expect, expect_no_failure, has, source, with_mistake};
use crate::run::{gridrun, run};

const TIE: &str = "3 2\n.S\n*.\nD.\n";

fn flood_with(mistake: &str) -> String {
    with_mistake("flood.cpp", mistake)
}

#[test]
fn a_saved_input_is_run_alone_and_as_the_contest_would_write_it() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("tie.cpp", flood_with("TIE_SURVIVES"));
    desk.write("pasted.txt", "예제 입력 1\r\n3 2\r\n. S\r\n* .\r\nD .");
    let result = expect(
        desk.judge("-p 3055 tie.cpp --input pasted.txt --json"),
        "wrong-answer",
    );
    assert_eq!(result["failure"]["input"], TIE);
    assert_eq!(result["cases"], 1);

    desk.write("easy.txt", "1 2\nSD\n");
    let report = desk.judge("-p 3055 tie.cpp --input easy.txt").ok();
    assert!(report.starts_with("Accepted on this input"), "{report}");
    desk.write("wide.txt", format!("1 51\nSD{}\n", ".".repeat(49)));
    desk.judge("-p 3055 tie.cpp --input wide.txt")
        .refused("the contest's limit is 1 to 50");
}

#[cfg(unix)]
#[test]
fn a_saved_input_reaches_the_program_unchanged_in_every_problem() {
    let desk = Desk::new();
    for problem in &PROBLEMS {
        let input = run(&format!("gen -p {} --family falling", problem.id), "").ok();
        desk.write("in.txt", &input);
        let ran = desk.judge(&format!("-p {} --input in.txt --json -- cat", problem.id));
        assert_eq!(expect(ran, "wrong-answer")["failure"]["actual"], input);
    }
}

#[test]
#[ignore = "slow"]
fn several_sources_give_one_table() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/가.cpp", flood_with("NONE"));
    desk.write("class/b.cpp", flood_with("TIE_SURVIVES"));
    desk.write("class/d/c.c", "not a program");
    desk.write("class/notes.txt", "");
    let ran = desk.judge("-p 3055 class");
    let rows: Vec<&str> = ran.out.lines().collect();
    assert!(ran.code == 1 && ran.err.contains("notes.txt"), "{ran:?}");
    assert_eq!(
        rows[0].replace('\\', "/"),
        "class/b.cpp   Wrong answer           tie-survives"
    );
    assert!(
        rows[1].ends_with("Compile error")
            && rows[2].contains("가.cpp  Accepted")
            && rows[4].starts_with("1 of 3"),
        "{ran:?}"
    );

    let ran = desk.judge("-p 3055 missing.c class/d/c.c --json");
    assert!(
        ran.code == 2 && ran.err.contains("missing.c was not judged"),
        "{ran:?}"
    );
    assert!(
        ran.out
            .starts_with(r#"{"source":"class/d/c.c","verdict":"compile-error""#),
        "{ran:?}"
    );
}

#[test]
fn a_program_that_the_budget_cuts_short_is_unfinished_in_every_report() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    // Its first run alone outlasts the budget.
    let slow = format!("import time\ntime.sleep(0.2)\n{}", source("flood.py"));
    desk.write("class/slow.py", slow);
    let report = |options: &str| desk.judge(&format!("-p 3055 --budget 0.1 {options}"));

    let result = expect(report("class/slow.py --json"), "unfinished");
    assert_noted(&result, "--budget gives more time");
    assert!(result["worst"].is_object() && result["failure"].is_null());
    for (options, start) in [
        ("class/slow.py", "Unfinished: the time budget ended"),
        ("class/slow.py --lang ko", "채점 미완료: "),
    ] {
        let ran = report(options);
        assert!(ran.code == 1 && ran.out.starts_with(start), "{ran:?}");
    }
    let table = report("class");
    assert_eq!(table.code, 1);
    for part in ["slow.py  Unfinished", "the budget ended", "0 of 1 accepted"] {
        assert!(table.out.contains(part), "{table:?}");
    }
}

/// A right flood program that first runs these statements.
fn after(statements: &str) -> String {
    let before_main = format!("static int early = [] {{ {statements}; return 0; }}();");
    format!(
        "#include <cstdlib>\n#include <cstring>\n#include <ctime>\n{before_main}\n{}",
        flood_with("NONE")
    )
}

#[test]
#[ignore = "slow"]
fn time_fails_only_past_twice_the_contests_limit_unless_it_is_given() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("in.txt", TIE);
    let busy_for = |seconds: f64| {
        after(&format!(
            "while (clock() < {seconds} * CLOCKS_PER_SEC) {{}}"
        ))
    };
    desk.write("slow.cpp", busy_for(1.3));
    let result = expect(
        desk.judge("-p 3055 slow.cpp --input in.txt --json"),
        "accepted",
    );
    assert_noted(&result, "the contest allows 1 s");
    assert!(
        result["worst"]["milliseconds"].as_u64() >= Some(1200),
        "{result}"
    );

    let result = expect(
        desk.judge("-p 3055 slow.cpp --input in.txt --json --time-limit 1"),
        "time-limit",
    );
    assert_noted(&result, "--time-limit");
    assert!(!result.to_string().contains("waiting"));
    desk.write("slower.cpp", busy_for(2.5));
    let report = desk.judge("-p 3055 slower.cpp --input in.txt").out;
    assert!(
        report.contains("over 2 s, where the contest allows 1 s"),
        "{report}"
    );
}

#[test]
fn memory_is_held_to_the_contests_limit() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("in.txt", TIE);
    desk.write(
        "a.cpp",
        after(
            "static char *volatile block = (char *)malloc(150 << 20); memset(block, 1, 150 << 20)",
        ),
    );
    expect(
        desk.judge("-p 3055 a.cpp --input in.txt --json"),
        "memory-limit",
    );
    let result = expect(
        desk.judge("-p 3055 a.cpp --input in.txt --json --memory-limit 192"),
        "accepted",
    );
    assert!(
        result["worst"]["bytes"].as_u64() >= Some(150 << 20),
        "{result}"
    );
}

#[test]
fn a_tag_names_the_language() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("answer.txt", source("flood.py"));
        expect_no_failure(desk.judge("-p 3055 answer.txt --as python3 --json --budget 1"));
    }
}

#[test]
fn a_problem_answers_to_its_number_title_and_address() {
    for (id, name) in [
        ("cf877d", "877D"),
        ("cf877d", "https://codeforces.com/problemset/problem/877/D"),
        ("uva11624", "11624"),
        ("boj2178", "미로 탐색"),
        ("boj14442", "벽 부수고 이동하기 2"),
        ("boj7576", "https://www.acmicpc.net/problem/7576"),
        ("boj4485", "boj.kr/4485"),
        ("cses1193", "https://cses.fi/problemset/task/1193/"),
        (
            "abc170f",
            "https://atcoder.jp/contests/abc170/tasks/abc170_f?lang=en",
        ),
    ] {
        let input = run(&format!("gen -p {id}"), "").ok();
        assert_eq!(
            gridrun(&["solve", "--json", "-p", name], &input)
                .out
                .split('"')
                .nth(3),
            Some(id)
        );
    }
    gridrun(&["gen", "-p", "https://www.acmicpc.net/problem/11624"], "")
        .refused("there is no problem");
}

#[cfg(unix)]
#[test]
fn a_report_draws_the_input_in_its_own_characters_and_words() {
    let desk = Desk::new();
    desk.write("prison.txt", "1\n4 4\n*#**\n*$$#\n****\n*#**\n");
    let report = desk.judge("-p 9376 --input prison.txt -- echo 9").out;
    assert!(
        report.contains("* # * *\n\n") && report.contains("* wall") && report.contains("# door"),
        "{report}"
    );
    let korean = desk
        .judge("-p 9376 --input prison.txt --lang ko -- echo 9")
        .out;
    assert!(
        korean.contains("# 문") && !korean.contains(|letter: char| letter.is_ascii_lowercase()),
        "{korean}"
    );

    desk.write("border.txt", "1 2\nA.\n");
    let report = desk.judge("-p cses1194 --input border.txt -- echo NO").out;
    assert!(report.contains("from 0:\n  0,0\n"), "{report}");
}

#[test]
fn errors_and_problems_are_in_korean_too() {
    run("solve --lang ko -p 3055", "2 3\nS.D\n..\n").refused("2번째 행이 너무 짧습니다");
    run("judge --lang ko -p 1000 a.c", "").refused("문제를 모릅니다");
    run("gen --lang ko -p 4485 --size 3x4", "").refused("정사각형");
    assert!(
        run("problems --lang ko", "")
            .ok()
            .contains("토마토가 모두 익을")
    );
}

#[cfg(unix)]
#[test]
fn a_program_that_does_no_search_is_told_no_mistake() {
    for problem in &PROBLEMS {
        let ran = run(&format!("judge -p {} --json -- wc -c", problem.id), "");
        let result = expect(ran, "wrong-answer");
        assert!(result["mistake"].is_null(), "{}: {result}", problem.id);
    }
}

#[cfg(unix)]
#[test]
fn a_picture_is_written_though_nobody_reads_the_report() {
    let desk = Desk::new();
    desk.write("in.txt", TIE);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut judge = desk.command("-p 3055 --input in.txt --render why.svg -- echo 9");
    assert_eq!(judge.stdout(writer).status().unwrap().code(), Some(1));
    assert!(desk.path("why.svg").is_file());
}
