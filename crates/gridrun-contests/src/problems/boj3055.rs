//! Baekjoon 3055.

use gridrun_formats::Glyph::{Floor, Goal, Source, Start, Wall};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RouteRules, Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj3055",
    names: &["flood", "탈출"],
    summary: "reach the den ahead of the water",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols],
        glyphs: &[
            ('.', Floor),
            ('X', Wall),
            ('S', Start),
            ('D', Goal),
            ('*', Source),
        ],
        ends: Ends::Marked(1),
    },
    rules: Rules::Route(RouteRules::WALK),
    output: OutputFormat {
        measure: Measure::Moves,
        wording: Wording::Number,
        no_way: "KAKTUS",
    },
    limits: Limits {
        most_cases: 1,
        sides: 1..=50,
        most_k: None,
        promises: &[],
    },
};
