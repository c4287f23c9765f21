//! An outcome as JSON, or in words.

use std::path::PathBuf;

use gridrun::Searcher;
use gridrun_formats::printable;
use gridrun_questions::Detail;
use serde_json::json;

use crate::tongue::say;
use crate::{Counterexample, Note, Outcome, Tongue, Verdict};

/// What the command adds to a report.
#[derive(Default)]
pub struct Extras {
    /// The command that repeats the run.
    pub command: String,
    /// The right answer, drawn.
    pub picture: Option<String>,
    /// Where an input that is too large to print has been put.
    pub saved_input: Option<PathBuf>,
}

/// One object, with its line end. Its notes are always in English.
pub fn json(outcome: &Outcome) -> String {
    let mut object =
        json!({"verdict": names(outcome.verdict)[0], "cases": outcome.cases, "seed": outcome.seed});
    if let Some(Counterexample {
        input,
        expected,
        actual,
        ..
    }) = &outcome.failure
    {
        object["failure"] = json!({"input": input, "expected": expected, "actual": actual});
    }
    for note in &outcome.notes {
        if let Note::Likely(mistake, _) = note {
            object["mistake"] = mistake.name.into();
        }
    }
    if !outcome.notes.is_empty() {
        object["notes"] = outcome
            .notes
            .iter()
            .map(|note| remark(note, Tongue::English))
            .collect();
    }
    format!("{object}\n")
}

/// In JSON, in English and in Korean.
fn names(verdict: Verdict) -> [&'static str; 3] {
    match verdict {
        Verdict::Accepted => ["accepted", "Accepted", "맞았습니다"],
        Verdict::WrongAnswer => ["wrong-answer", "Wrong answer", "틀렸습니다"],
        Verdict::TimeLimit => ["time-limit", "Time limit exceeded", "시간 초과"],
        Verdict::MemoryLimit => ["memory-limit", "Memory limit exceeded", "메모리 초과"],
        Verdict::RuntimeError => ["runtime-error", "Runtime error", "런타임 에러"],
        Verdict::CompileError => ["compile-error", "Compile error", "컴파일 에러"],
    }
}

/// The report for people.
pub fn text(outcome: &Outcome, extras: &Extras, tongue: Tongue) -> String {
    let ([_, english, korean], cases) = (names(outcome.verdict), outcome.cases);
    let (seconds, mebibytes) = (outcome.time_limit.as_secs_f64(), outcome.memory_limit >> 20);
    let mut parts = vec![match outcome.verdict {
        Verdict::Accepted => say!(
            tongue,
            "{english}: {cases} cases passed, within {seconds} s and {mebibytes} MiB each. That is no proof; another --seed tries other cases.",
            "{korean}: 입력 {cases}개를 각각 {seconds}초, {mebibytes} MiB 안에 통과했습니다. 정답이라는 증명은 아닙니다. --seed를 바꾸면 다른 입력으로 시험합니다.",
        ),
        Verdict::CompileError => say!(tongue, "{english}.", "{korean}."),
        Verdict::TimeLimit => say!(
            tongue,
            "{english} on case {cases}: over {seconds} s, also when run alone.",
            "{korean}: {cases}번째 입력에서 {seconds}초를 넘었습니다. 따로 다시 실행해도 같았습니다."
        ),
        Verdict::MemoryLimit => say!(
            tongue,
            "{english} on case {cases}: over {mebibytes} MiB.",
            "{korean}: {cases}번째 입력에서 {mebibytes} MiB를 넘었습니다."
        ),
        _ => say!(
            tongue,
            "{english} on case {cases}.",
            "{korean}: {cases}번째 입력에서 실패했습니다."
        ),
    }];
    parts.extend(
        outcome
            .failure
            .iter()
            .flat_map(|failure| evidence(failure, extras, tongue)),
    );
    parts.extend(outcome.notes.iter().map(|note| remark(note, tongue)));
    if outcome.failure.is_some() {
        let command = printable(&extras.command);
        parts.push(say!(
            tongue,
            "To repeat this run:\n  {command}",
            "같은 채점을 다시 하려면:\n  {command}"
        ));
    }
    parts.join("\n\n") + "\n"
}

fn evidence(failure: &Counterexample, extras: &Extras, tongue: Tongue) -> Vec<String> {
    let input = match &extras.saved_input {
        Some(path) => {
            let path = printable(&path.display().to_string());
            say!(
                tongue,
                "The input is too large to print. It is saved as\n  {path}",
                "입력이 너무 커서 파일로 저장했습니다.\n  {path}"
            )
        }
        None => format!(
            "{}:\n{}",
            tongue.pick("Input", "입력"),
            excerpt(&failure.input, 40)
        ),
    };
    let actual = match failure.actual.trim() {
        "" => tongue.pick("  (nothing)", "  (없음)").to_owned(),
        _ => excerpt(&failure.actual, 8),
    };
    let expected = excerpt(&failure.expected, 8);
    let mut parts = vec![
        input,
        say!(
            tongue,
            "Right answer:\n{expected}\nYour output:\n{actual}",
            "정답:\n{expected}\n내 출력:\n{actual}"
        ),
    ];
    if extras.saved_input.is_none() {
        let case = &failure.cases[failure.failing_case];
        let routes = case
            .question
            .answer(&mut Searcher::new(), &case.map, Detail::Routes)
            .map_or(Vec::new(), |answer| answer.routes);
        let listed = routes.iter().map(|route| {
            route
                .iter()
                .map(|cell| format!("{cell} "))
                .collect::<String>()
                + "\n"
        });
        let heading = match routes.is_empty() {
            true => tongue.pick("There is no way", "갈 수 있는 길이 없습니다"),
            false => tongue.pick(
                "A right route, as row,col from 0",
                "정답 경로 (0부터 세는 행,열)",
            ),
        };
        let body = listed.collect::<String>()
            + if routes.is_empty() { "" } else { "\n" }
            + extras.picture.as_deref().unwrap_or("");
        parts.push(format!("{heading}:\n{}", excerpt(&body, 60)));
    }
    parts
}

/// The first lines, indented, and safe for a terminal.
fn excerpt(text: &str, most_lines: usize) -> String {
    let shorten = |line: &str| {
        format!(
            "  {}{}",
            printable(&line.chars().take(200).collect::<String>()),
            if line.chars().nth(200).is_some() {
                "…"
            } else {
                ""
            }
        )
    };
    let mut lines = text
        .trim_end()
        .lines()
        .map(|line| shorten(line).trim_end().to_owned());
    let shown: Vec<String> = lines.by_ref().take(most_lines).collect();
    shown.join("\n")
        + if lines.next().is_some() {
            "\n  …"
        } else {
            ""
        }
}

fn remark(note: &Note, tongue: Tongue) -> String {
    match note {
        Note::CompilerSaid(message) => excerpt(message, 40),
        Note::BuiltAs(standard) => say!(
            tongue,
            "It built only as {standard}. Choose that when you submit it.",
            "{standard} 버전으로만 빌드되었습니다. 제출할 때도 그 버전을 고르세요.",
        ),
        Note::Likely(mistake, inputs) => {
            let [english, korean] = mistake.advice.map(|advice| advice.replace(". ", ".\n  "));
            say!(
                tongue,
                "Likely mistake, which matches your answers on all {inputs} inputs tried:\n  {english}",
                "짐작되는 실수 (시험한 입력 {inputs}개에서 출력이 모두 일치):\n  {korean}",
            )
        }
        Note::ExtraText => say!(
            tongue,
            "The right answer is there, with extra text round it. Send debug prints to standard error.",
            "정답은 들어 있지만 다른 내용이 함께 출력되었습니다. 디버그 출력은 표준 오류로 보내세요.",
        ),
        Note::NoWayWord(word) => say!(
            tongue,
            "Where there is no way, print exactly `{word}`.",
            "길이 없을 때는 정확히 `{word}`만 출력해야 합니다."
        ),
        Note::BadRoute(reason) => {
            let reason = printable(&reason.chars().take(200).collect::<String>());
            say!(
                tongue,
                "Any safe route is right, but in yours {reason}.",
                "안전한 경로는 모두 정답이지만, 출력한 경로는 규칙에 어긋납니다: {reason}."
            )
        }
        Note::LeftOverState => say!(
            tongue,
            "Each of these cases passes when it comes alone. Is every table cleared between cases?",
            "케이스를 하나씩 주면 모두 맞습니다. 케이스마다 배열과 큐를 초기화하는지 확인하세요.",
        ),
        Note::ReadsFile(name) => {
            let name = printable(name);
            say!(
                tongue,
                "The program reads the local file `{name}`. An online judge has no such file and would fail it; read standard input.",
                "프로그램이 로컬 파일 `{name}`에서 입력을 읽습니다. 온라인 저지에는 그 파일이 없으니 표준 입력을 읽으세요.",
            )
        }
        Note::EndlessOutput => {
            say!(
                tongue,
                "It was stopped for printing without end.",
                "출력이 끝나지 않아서 중단했습니다."
            )
        }
        Note::Crashed(status, said) => {
            let said = if said.trim().is_empty() {
                String::new()
            } else {
                format!("\n{}", excerpt(said, 14))
            };
            say!(
                tongue,
                "It ended with {status}.{said}",
                "비정상 종료: {status}{said}"
            )
        }
        Note::DeepRecursion => say!(
            tongue,
            "The recursion is too deep. Use a queue, or raise the limit.",
            "재귀가 너무 깊습니다. 큐를 쓰거나 재귀 한도를 늘리세요."
        ),
        Note::OnlyWhenLarge => say!(
            tongue,
            "Smaller inputs passed. Check the sizes of arrays, the value used as infinity, and how often a cell is queued or scanned.",
            "작은 입력은 통과했습니다. 배열 크기, 무한대로 쓰는 값, 한 칸을 큐에 넣거나 살펴보는 횟수를 확인하세요.",
        ),
        Note::BudgetSpent => say!(
            tongue,
            "The time budget ended before all of the largest cases had run; --budget gives more.",
            "시간 예산이 끝나서 큰 입력 일부는 실행하지 못했습니다. --budget으로 늘릴 수 있습니다.",
        ),
    }
}
