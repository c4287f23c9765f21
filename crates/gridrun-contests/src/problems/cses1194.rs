//! CSES 1194. Any safe route is right, and not only the shortest.

use gridrun_formats::Glyph::{Floor, Source, Start, Wall};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RouteRules, Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "cses1194",
    names: &[],
    summary: "a route to the border ahead of the monsters",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols],
        glyphs: &[('.', Floor), ('#', Wall), ('A', Start), ('M', Source)],
        ends: Ends::Marked(1),
    },
    rules: Rules::Route(RouteRules {
        to_outside: true,
        ..RouteRules::WALK
    }),
    output: OutputFormat {
        measure: Measure::MovesToBorder,
        wording: Wording::YesAndSteps,
        no_way: "NO",
    },
    limits: Limits {
        most_cases: 1,
        sides: 1..=1000,
        most_k: None,
        promises: &[],
    },
};
