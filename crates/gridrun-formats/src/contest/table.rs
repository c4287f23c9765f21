use super::{Asks, Ends, K, Problem, Promise};
use crate::Glyph::{Door, Floor, Goal, Region, Source, Start, Wall};

/// Every problem. Where two that ask the same question fit an input, the first is taken.
pub static PROBLEMS: [Problem; 13] = [
    Problem {
        id: "boj3055",
        names: &["flood", "탈출"],
        summary: "reach the den ahead of the water",
        glyphs: &[
            ('.', Floor),
            ('X', Wall),
            ('S', Start),
            ('D', Goal),
            ('*', Source),
        ],
        no_way: "KAKTUS",
        sides: (1, 50),
        ..PLAIN
    },
    Problem {
        id: "boj9376",
        names: &["jailbreak", "탈옥"],
        summary: "the fewest doors that let two people out",
        cases: Some(100),
        ends: Ends::Marked(2),
        glyphs: &[('.', Floor), ('*', Wall), ('#', Door), ('$', Start)],
        asks: Asks::RescueOut,
        sides: (2, 100),
        promises: &[Promise::Solvable],
        ..PLAIN
    },
    Problem {
        id: "boj16930",
        names: &["dash", "달리기"],
        sides: (2, 1000),
        promises: &[Promise::DistinctEnds],
        ..DASH
    },
    Problem {
        id: "boj5427",
        cases: Some(100),
        cols_first: true,
        glyphs: &[('.', Floor), ('#', Wall), ('@', Start), ('*', Source)],
        ..FIRE
    },
    Problem {
        id: "boj4179",
        ..FIRE
    },
    Problem {
        id: "uva11624",
        cases: Some(u32::MAX as u64),
        ..FIRE
    },
    Problem {
        id: "cses1194",
        summary: "a route to the border ahead of the monsters",
        glyphs: &[('.', Floor), ('#', Wall), ('A', Start), ('M', Source)],
        asks: Asks::StepsOut,
        no_way: "NO",
        ..PLAIN
    },
    Problem {
        id: "cf590c",
        summary: "the fewest road cells that join three states",
        ends: Ends::Regions,
        glyphs: &[
            ('.', Door),
            ('#', Wall),
            ('1', Region(0)),
            ('2', Region(1)),
            ('3', Region(2)),
        ],
        asks: Asks::RescueTogether,
        ..PLAIN
    },
    Problem {
        id: "boj1261",
        summary: "the fewest walls to break, corner to corner",
        cols_first: true,
        asks: Asks::Doors,
        sides: (1, 100),
        lookalike: Some("boj2206"),
        ..BREAKING
    },
    Problem {
        id: "boj2206",
        lookalike: Some("boj1261"),
        ..BREAKING
    },
    Problem {
        id: "boj14442",
        summary: "corner to corner, breaking at most K walls",
        k: Some((K::Doors, 10)),
        ..BREAKING
    },
    Problem {
        id: "cf877d",
        ..DASH
    },
    Problem {
        id: "abc170f",
        k: Some((K::Dash, 1_000_000)),
        ends: Ends::BeforeGrid,
        glyphs: &[('.', Floor), ('@', Wall)],
        sides: (1, 1_000_000),
        promises: &[Promise::DistinctEnds, Promise::MostCells(1_000_000)],
        ..DASH
    },
];

const PLAIN: Problem = Problem {
    id: "",
    names: &[],
    summary: "",
    cases: None,
    cols_first: false,
    k: None,
    ends: Ends::Marked(1),
    glyphs: &[],
    asks: Asks::Moves,
    no_way: "-1",
    sides: (1, 1000),
    promises: &[],
    lookalike: None,
};

const DASH: Problem = Problem {
    summary: "the fewest moves of up to K cells",
    k: Some((K::Dash, 1000)),
    ends: Ends::AfterGrid,
    glyphs: &[('.', Floor), ('#', Wall)],
    ..PLAIN
};

const FIRE: Problem = Problem {
    summary: "leave the building ahead of the fire",
    glyphs: &[('.', Floor), ('#', Wall), ('J', Start), ('F', Source)],
    asks: Asks::MovesOut,
    no_way: "IMPOSSIBLE",
    ..PLAIN
};

const BREAKING: Problem = Problem {
    summary: "corner to corner, breaking at most one wall",
    ends: Ends::Corners,
    glyphs: &[('0', Floor), ('1', Door)],
    asks: Asks::Cells,
    ..PLAIN
};
