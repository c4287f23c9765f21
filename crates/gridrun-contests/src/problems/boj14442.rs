//! Baekjoon 14442: 2206 with a budget of K walls.

use super::boj2206;
use crate::HeaderNumber::{Cols, K, Rows};
use crate::{Amount, InputFormat, Limits, Problem, RouteRules, Rules};

pub const PROBLEM: Problem = Problem {
    id: "boj14442",
    names: &[],
    summary: "corner to corner, breaking at most K walls",
    lookalike: None,
    input: InputFormat {
        header: &[Rows, Cols, K],
        ..boj2206::PROBLEM.input
    },
    rules: Rules::Route(RouteRules {
        max_doors: Some(Amount::K),
        ..RouteRules::WALK
    }),
    output: boj2206::PROBLEM.output,
    limits: Limits {
        most_cases: 1,
        sides: 1..=1000,
        most_k: Some(10),
        promises: &[],
    },
};
