//! Baekjoon 2206. A wall that can be broken is a door.

use gridrun_formats::Glyph::{Door, Floor};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Amount, Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RouteRules, Rules,
    Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj2206",
    names: &[],
    summary: "corner to corner, breaking at most one wall",
    lookalike: Some("boj1261"),
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols],
        glyphs: &[('0', Floor), ('1', Door)],
        ends: Ends::Corners,
    },
    rules: Rules::Route(RouteRules {
        max_doors: Some(Amount::Fixed(1)),
        ..RouteRules::WALK
    }),
    output: OutputFormat {
        measure: Measure::Cells,
        wording: Wording::Number,
        no_way: "-1",
    },
    limits: Limits {
        most_cases: 1,
        sides: 1..=1000,
        most_k: None,
        promises: &[],
    },
};
