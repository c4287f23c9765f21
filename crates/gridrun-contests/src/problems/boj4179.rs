//! Baekjoon 4179.

use gridrun_formats::Glyph::{Floor, Source, Start, Wall};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RouteRules, Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj4179",
    names: &[],
    summary: "leave the building ahead of the fire",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols],
        glyphs: &[('.', Floor), ('#', Wall), ('J', Start), ('F', Source)],
        ends: Ends::Marked(1),
    },
    rules: Rules::Route(RouteRules {
        to_outside: true,
        ..RouteRules::WALK
    }),
    output: OutputFormat {
        measure: Measure::Moves,
        wording: Wording::Number,
        no_way: "IMPOSSIBLE",
    },
    limits: Limits {
        most_cases: 1,
        sides: 1..=1000,
        most_k: None,
        promises: &[],
    },
};
