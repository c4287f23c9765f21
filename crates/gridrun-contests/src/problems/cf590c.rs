//! Codeforces 590C. A cell on which a road can be built is a door.

use gridrun_formats::Glyph::{Door, Region, Wall};

use crate::HeaderNumber::{Cols, Rows};
use crate::{
    Ends, InputFormat, Limits, Measure, OutputFormat, Problem, Repeat, RescueRules, Rules, Wording,
};

pub const PROBLEM: Problem = Problem {
    id: "cf590c",
    names: &[],
    summary: "the fewest road cells that join three states",
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols],
        glyphs: &[
            ('.', Door),
            ('#', Wall),
            ('1', Region(0)),
            ('2', Region(1)),
            ('3', Region(2)),
        ],
        ends: Ends::Regions,
    },
    rules: Rules::Rescue(RescueRules { to_outside: false }),
    output: OutputFormat {
        measure: Measure::Doors,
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
