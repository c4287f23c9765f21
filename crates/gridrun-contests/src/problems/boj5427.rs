//! Baekjoon 5427: the question of 4179, in other characters and with the width first.

use gridrun_formats::Glyph::{Floor, Source, Start, Wall};

use super::boj4179;
use crate::HeaderNumber::{Cols, Rows};
use crate::{Ends, InputFormat, Limits, Problem, Repeat};

pub const PROBLEM: Problem = Problem {
    id: "boj5427",
    names: &[],
    summary: boj4179::PROBLEM.summary,
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Counted,
        header: &[Cols, Rows],
        glyphs: &[('.', Floor), ('#', Wall), ('@', Start), ('*', Source)],
        ends: Ends::Marked(1),
    },
    rules: boj4179::PROBLEM.rules,
    output: boj4179::PROBLEM.output,
    limits: Limits {
        most_cases: 100,
        sides: 1..=1000,
        most_k: None,
        promises: &[],
    },
};
