//! Each note in words.

use gridrun_formats::printable;

use super::Hints;
use super::excerpt::{excerpt, shortened};
use crate::{Locale, Note, localize};

const MOST_COMPILER_LINES: usize = 40;
const MOST_STDERR_LINES: usize = 14;
const GIB: u64 = 1 << 30;

pub fn text(note: &Note, hints: &Hints, locale: Locale) -> String {
    match note {
        Note::CompilerSaid(message) => excerpt(message, MOST_COMPILER_LINES),
        Note::CompilerStopped(limits) => {
            let seconds = limits.time.as_secs_f64();
            let gibibytes = limits.memory as f64 / GIB as f64;
            localize!(
                locale,
                "The compiler was stopped at its limit of {seconds} s and {gibibytes} GiB.",
                "컴파일러가 제한({seconds}초, {gibibytes} GiB)을 넘어서 중단했습니다.",
            )
        }
        Note::BuiltAs(standard) => localize!(
            locale,
            "It built only as {standard}. Choose that when you submit it.",
            "{standard} 버전으로만 빌드되었습니다. 제출할 때도 그 버전을 고르세요.",
        ),
        Note::LikelyMistake { mistake, inputs } => {
            // Each sentence gets a line.
            let advice = mistake.advice.in_locale(locale).replace(". ", ".\n  ");
            localize!(
                locale,
                "Likely mistake, which matches your answers on all {inputs} inputs tried:\n  {advice}",
                "짐작되는 실수 (시험한 입력 {inputs}개에서 출력이 모두 일치):\n  {advice}",
            )
        }
        Note::ExtraText => localize!(
            locale,
            "The right answer is there, with extra text round it. Send debug prints to standard error.",
            "정답은 들어 있지만 다른 내용이 함께 출력되었습니다. 디버그 출력은 표준 오류로 보내세요.",
        ),
        Note::NoWayWord(word) => localize!(
            locale,
            "Where there is no way, print exactly `{word}`.",
            "길이 없을 때는 정확히 `{word}`만 출력해야 합니다."
        ),
        Note::BadRoute(reason) => {
            let reason = shortened(&reason.to_string());
            localize!(
                locale,
                "Any safe route is right, but in yours {reason}.",
                "안전한 경로는 모두 정답이지만, 출력한 경로는 규칙에 어긋납니다: {reason}."
            )
        }
        Note::LeftOverState => localize!(
            locale,
            "Each of these cases passes when it comes alone. Is every table cleared between cases?",
            "케이스를 하나씩 주면 모두 맞습니다. 케이스마다 배열과 큐를 초기화하는지 확인하세요.",
        ),
        Note::ReadsFile(name) => {
            let name = printable(name);
            localize!(
                locale,
                "The program reads the local file `{name}`. An online judge has no such file and would fail it; read standard input.",
                "프로그램이 로컬 파일 `{name}`에서 입력을 읽습니다. 온라인 저지에는 그 파일이 없으니 표준 입력을 읽으세요.",
            )
        }
        Note::EndlessOutput => localize!(
            locale,
            "It was stopped for printing without end.",
            "출력이 끝나지 않아서 중단했습니다."
        ),
        Note::Crashed { status, stderr } => {
            let mut text = localize!(locale, "It ended with {status}.", "비정상 종료: {status}");
            if !stderr.trim().is_empty() {
                text.push('\n');
                text += &excerpt(stderr, MOST_STDERR_LINES);
            }
            text
        }
        Note::DeepRecursion => localize!(
            locale,
            "The recursion is too deep. Use a queue, or raise the limit.",
            "재귀가 너무 깊습니다. 큐를 쓰거나 재귀 한도를 늘리세요."
        ),
        Note::OnlyWhenLarge => localize!(
            locale,
            "Smaller inputs passed. Check the sizes of arrays, the value used as infinity, and how often a cell is queued or scanned.",
            "작은 입력은 통과했습니다. 배열 크기, 무한대로 쓰는 값, 한 칸을 큐에 넣거나 살펴보는 횟수를 확인하세요.",
        ),
        Note::BudgetSpent => {
            let more_budget = hints.more_budget.in_locale(locale);
            localize!(
                locale,
                "The time budget ended before all of the largest cases had run; {more_budget}.",
                "시간 예산이 끝나서 큰 입력 일부는 실행하지 못했습니다. {more_budget}.",
            )
        }
    }
}
