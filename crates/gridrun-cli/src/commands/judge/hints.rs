//! What a report says of the flags.

use gridrun_formats::Phrase;
use gridrun_judge::report::Hints;

pub const HINTS: Hints = Hints {
    other_seed: Phrase::new(
        "another --seed tries other cases",
        "--seed를 바꾸면 다른 입력으로 시험합니다",
    ),
    more_budget: Phrase::new("--budget gives more time", "--budget으로 늘릴 수 있습니다"),
    saved_input: Phrase::new(
        "--input runs it again",
        "--input으로 다시 실행할 수 있습니다",
    ),
    other_time_limit: Phrase::new(
        "--time-limit sets another limit",
        "--time-limit으로 제한을 바꿀 수 있습니다",
    ),
};
