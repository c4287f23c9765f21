//! Baekjoon 1261. A wall that can be broken is a door.

use gridrun::Minimize;
use gridrun_formats::Glyph::{Door, Floor};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RouteRules, Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj1261",
    names: &[],
    summary: "the fewest walls to break, corner to corner",
    lookalike: Some("boj2206"),
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Cols, Rows],
        glyphs: &[('0', Floor), ('1', Door)],
        ends: Ends::Corners,
    },
    rules: Rules::Route(RouteRules {
        minimize: Minimize::Doors,
        ..RouteRules::WALK
    }),
    output: OutputFormat {
        measure: Measure::Doors,
        wording: Wording::Number,
        no_way: "-1",
    },
    limits: Limits {
        most_cases: 1,
        sides: 1..=100,
        most_k: None,
        promises: &[],
    },
};
