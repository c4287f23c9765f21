//! AtCoder Beginner Contest 170, F: the question of Baekjoon 16930, on grids of any proportions.

use gridrun_formats::Glyph::{Floor, Wall};

use super::boj16930;
use crate::HeaderNumber::{Cols, K, Rows};
use crate::{Ends, InputFormat, Limits, Problem, Promise, Repeat};

pub const PROBLEM: Problem = Problem {
    id: "abc170f",
    names: &[],
    summary: boj16930::PROBLEM.summary,
    lookalike: None,
    input: InputFormat {
        cases: Repeat::Once,
        header: &[Rows, Cols, K],
        glyphs: &[('.', Floor), ('@', Wall)],
        ends: Ends::BeforeGrid,
    },
    rules: boj16930::PROBLEM.rules,
    output: boj16930::PROBLEM.output,
    limits: Limits {
        most_cases: 1,
        sides: 1..=1_000_000,
        most_k: Some(1_000_000),
        promises: &[Promise::DistinctEnds, Promise::MostCells(1_000_000)],
    },
};
