//! Baekjoon 16930.

use gridrun_formats::Glyph::{Floor, Wall};

use crate::HeaderNumber::{Cols, K, Rows};
use crate::{
    Amount, Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Promise, Repeat, RouteRules,
    Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj16930",
    names: &["dash", "달리기"],
    summary: "the fewest moves of up to K cells",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols, K],
        glyphs: &[('.', Floor), ('#', Wall)],
        ends: Ends::AfterGrid,
    },
    rules: Rules::Route(RouteRules {
        dash: Amount::K,
        ..RouteRules::WALK
    }),
    output: OutputFormat {
        measure: Measure::Moves,
        wording: Wording::Number,
        no_way: "-1",
    },
    limits: Limits {
        most_cases: 1,
        sides: 2..=1000,
        most_k: Some(1000),
        promises: &[Promise::DistinctEnds],
    },
};
