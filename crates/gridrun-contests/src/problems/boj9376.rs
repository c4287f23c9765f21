//! Baekjoon 9376.

use gridrun_formats::Glyph::{Door, Floor, Start, Wall};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Promise, Repeat, RescueRules, Rules,
    Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "boj9376",
    names: &["jailbreak", "탈옥"],
    summary: "the fewest doors that let two people out",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Counted,
        header: &[Rows, Cols],
        glyphs: &[('.', Floor), ('*', Wall), ('#', Door), ('$', Start)],
        ends: Ends::Marked(2),
    },
    rules: Rules::Rescue(RescueRules { to_outside: true }),
    output: OutputFormat {
        measure: Measure::Doors,
        wording: Wording::Number,
        no_way: "-1",
    },
    limits: Limits {
        most_cases: 100,
        sides: 2..=100,
        most_k: None,
        promises: &[Promise::Solvable],
    },
};
