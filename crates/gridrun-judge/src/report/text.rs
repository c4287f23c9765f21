//! The report for people.

use gridrun_formats::printable;
use gridrun_questions::Answer;

use super::excerpt::excerpt;
use super::{Hints, notes};
use crate::{Counterexample, Locale, Outcome, Verdict, localize};

const MOST_INPUT_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 8;
const MOST_SOLUTION_LINES: usize = 60;
const MIB: u64 = 1 << 20;

/// What a front end adds to a report.
pub struct Extras<'a> {
    /// How its user changes settings.
    pub hints: &'a Hints,
    /// The command that repeats the run.
    pub repeat_command: &'a str,
    /// How the counterexample is shown, if there is one.
    pub exhibit: Option<Exhibit<'a>>,
}

/// How a counterexample is shown.
pub enum Exhibit<'a> {
    /// Its input is printed, with the right answer.
    Printed {
        /// The failing case's answer, with its routes.
        answer: &'a Answer,
        /// The same answer, drawn.
        picture: Option<String>,
    },
    /// Its input is too large to print, and has been saved under this name.
    Saved(String),
}

/// Paragraphs, with a line end after the last.
pub fn text(outcome: &Outcome, extras: &Extras<'_>, locale: Locale) -> String {
    let mut paragraphs = vec![headline(outcome, extras.hints, locale)];
    if let Some(failure) = &outcome.failure {
        let exhibit = extras.exhibit.as_ref();
        paragraphs.push(input(failure, exhibit, locale));
        paragraphs.push(outputs(failure, locale));
        if let Some(Exhibit::Printed { answer, picture }) = exhibit {
            paragraphs.push(solution(answer, picture.as_deref(), locale));
        }
    }
    for note in &outcome.notes {
        paragraphs.push(notes::text(note, extras.hints, locale));
    }
    if outcome.failure.is_some() {
        let command = printable(extras.repeat_command);
        paragraphs.push(localize!(
            locale,
            "To repeat this run:\n  {command}",
            "같은 채점을 다시 하려면:\n  {command}"
        ));
    }
    paragraphs.join("\n\n") + "\n"
}

fn verdict_name(verdict: Verdict, locale: Locale) -> &'static str {
    match verdict {
        Verdict::Accepted => locale.pick("Accepted", "맞았습니다"),
        Verdict::WrongAnswer => locale.pick("Wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => locale.pick("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => locale.pick("Memory limit exceeded", "메모리 초과"),
        Verdict::RuntimeError => locale.pick("Runtime error", "런타임 에러"),
        Verdict::CompileError => locale.pick("Compile error", "컴파일 에러"),
    }
}

fn headline(outcome: &Outcome, hints: &Hints, locale: Locale) -> String {
    let verdict = verdict_name(outcome.verdict, locale);
    let count = outcome.tests_run;
    let seconds = outcome.limits.time.as_secs_f64();
    let mebibytes = outcome.limits.memory / MIB;
    let other_seed = hints.other_seed.in_locale(locale);
    match outcome.verdict {
        Verdict::Accepted => localize!(
            locale,
            "{verdict}: {count} cases passed, within {seconds} s and {mebibytes} MiB each. That is no proof; {other_seed}.",
            "{verdict}: 입력 {count}개를 각각 {seconds}초, {mebibytes} MiB 안에 통과했습니다. 정답이라는 증명은 아닙니다. {other_seed}.",
        ),
        Verdict::CompileError => format!("{verdict}."),
        Verdict::TimeLimit => localize!(
            locale,
            "{verdict} on case {count}: over {seconds} s, also when run alone.",
            "{verdict}: {count}번째 입력에서 {seconds}초를 넘었습니다. 따로 다시 실행해도 같았습니다."
        ),
        Verdict::MemoryLimit => localize!(
            locale,
            "{verdict} on case {count}: over {mebibytes} MiB.",
            "{verdict}: {count}번째 입력에서 {mebibytes} MiB를 넘었습니다."
        ),
        Verdict::WrongAnswer | Verdict::RuntimeError => localize!(
            locale,
            "{verdict} on case {count}.",
            "{verdict}: {count}번째 입력에서 실패했습니다."
        ),
    }
}

fn input(failure: &Counterexample, exhibit: Option<&Exhibit<'_>>, locale: Locale) -> String {
    if let Some(Exhibit::Saved(name)) = exhibit {
        let name = printable(name);
        return localize!(
            locale,
            "The input is too large to print. It is saved as\n  {name}",
            "입력이 너무 커서 파일로 저장했습니다.\n  {name}"
        );
    }
    let input = excerpt(&failure.input, MOST_INPUT_LINES);
    localize!(locale, "Input:\n{input}", "입력:\n{input}")
}

fn outputs(failure: &Counterexample, locale: Locale) -> String {
    let expected = excerpt(&failure.expected, MOST_OUTPUT_LINES);
    let actual = if failure.actual.trim().is_empty() {
        localize!(locale, "  (nothing)", "  (없음)")
    } else {
        excerpt(&failure.actual, MOST_OUTPUT_LINES)
    };
    localize!(
        locale,
        "Right answer:\n{expected}\nYour output:\n{actual}",
        "정답:\n{expected}\n내 출력:\n{actual}"
    )
}

fn solution(answer: &Answer, picture: Option<&str>, locale: Locale) -> String {
    let heading = if answer.routes.is_empty() {
        locale.pick("There is no way", "갈 수 있는 길이 없습니다")
    } else {
        locale.pick(
            "A right route, as row,col from 0",
            "정답 경로 (0부터 세는 행,열)",
        )
    };
    let mut body = String::new();
    for route in &answer.routes {
        for cell in route {
            body += &format!("{cell} ");
        }
        body.push('\n');
    }
    if !body.is_empty() {
        body.push('\n');
    }
    body += picture.unwrap_or("");
    format!("{heading}:\n{}", excerpt(&body, MOST_SOLUTION_LINES))
}
