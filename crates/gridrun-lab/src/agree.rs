//! Holds the engine to the reference solvers. Each check panics with the case at a difference.

use gridrun::internal::Backend;
use gridrun::{Cell, FieldKind, Reason, Searcher, Terrain, check};

use crate::{Case, Dice, exhaustive, plain, random};

/// A kept searcher for each vector back end of this processor.
pub struct Engines(Vec<(&'static str, Searcher)>);

impl Default for Engines {
    fn default() -> Self {
        Self(
            Backend::all()
                .map(|(name, backend)| (name, Searcher::with_backend(backend)))
                .collect(),
        )
    }
}

impl Engines {
    /// Checks the case that `seed` makes, of whichever kind, with sides from `sides`.
    pub fn check_seed(&mut self, seed: u64, sides: &[usize]) {
        let dice = &mut Dice::new(seed);
        let (rows, cols) = (dice.pick(sides), dice.pick(sides));
        match dice.below(10) {
            0..=6 => self.route(&random::route(rows, cols, dice)),
            7 => self.fields(&random::route(rows, cols, dice)),
            _ => self.rescue(&random::rescue(
                rows,
                cols,
                if rows * cols < 50 { 8 } else { 4 },
                dice,
            )),
        }
    }

    /// The number, the route, and the reason where there is none.
    pub fn route(&mut self, case: &Case) {
        let (map, query, walled) = (case.map(), case.query(), case.walled());
        let expected = plain::route(&walled);
        if case.cells.len() < 50 {
            assert_eq!(
                exhaustive::route(&walled),
                expected,
                "the references differ on\n{case}"
            );
        }
        let mut routes = Vec::new();
        for (name, searcher) in &mut self.0 {
            let moves = searcher.moves(&map, &query).unwrap();
            assert_eq!(
                moves,
                expected.map(|best| best.0.into()),
                "{name}: moves on\n{case}"
            );
            routes.push(searcher.route(&map, &query).unwrap());
        }
        assert!(
            routes.iter().all(|route| *route == routes[0]),
            "back ends differ on\n{case}"
        );
        let found = routes[0].as_ref().map(|route| {
            let doors = check::route(&map, &query, route.cells());
            assert_eq!(doors.as_deref(), Ok(route.doors()), "{route:?} on\n{case}");
            (
                route.moves() as u32,
                case.fewest_doors.then_some(route.doors().len() as u32),
            )
        });
        assert_eq!(found, expected, "the route on\n{case}");
        let no_way = self.0[0].1.why_no_route(&map, &query).unwrap();
        assert_eq!(
            no_way.map(|no_way| no_way.reason),
            expected.is_none().then(|| reason(&walled)),
            "on\n{case}"
        );
        if let Some(no_way) = no_way {
            check_nearest(case, &walled, no_way.nearest);
        }
    }

    /// All three fields.
    pub fn fields(&mut self, case: &Case) {
        let (map, query) = (case.map(), case.query());
        for kind in [FieldKind::Moves, FieldKind::Flood, FieldKind::Doors] {
            let expected = plain::field(case, kind);
            for (name, searcher) in &mut self.0 {
                let field = searcher.field(&map, &query, kind).unwrap();
                assert!(
                    field.values().eq(expected.iter().copied()),
                    "{name}: {kind:?} on\n{case}"
                );
            }
        }
    }

    /// The number, the doors and the routes.
    pub fn rescue(&mut self, case: &Case) {
        let (map, query, walled) = (case.map(), case.rescue_query(), case.walled());
        let expected = plain::rescue(&walled);
        if case.cells.len() < 50
            && case
                .cells
                .iter()
                .filter(|&&cell| cell == Terrain::Door)
                .count()
                <= 8
        {
            assert_eq!(
                exhaustive::rescue(&walled),
                expected,
                "the references differ on\n{case}"
            );
        }
        let mut rescues = Vec::new();
        for (name, searcher) in &mut self.0 {
            assert_eq!(
                searcher.doors_to_open(&map, &query).unwrap(),
                expected,
                "{name}: doors on\n{case}"
            );
            rescues.push(searcher.rescue(&map, &query).unwrap());
        }
        assert!(
            rescues.iter().all(|rescue| *rescue == rescues[0]),
            "back ends differ on\n{case}"
        );
        let opened = rescues[0].as_ref().map(|rescue| {
            assert_eq!(
                check::rescue(&map, &query, rescue.doors(), rescue.routes()),
                Ok(()),
                "on\n{case}"
            );
            rescue.doors().len() as u32
        });
        assert_eq!(opened, expected, "the rescue on\n{case}");
        assert_eq!(
            self.0[0].1.why_no_rescue(&map, &query).unwrap().is_some(),
            expected.is_none(),
            "on\n{case}"
        );
    }
}

fn reason(walled: &Case) -> Reason {
    let any_doors = Case {
        max_doors: None,
        fewest_doors: true,
        ..walled.clone()
    };
    if plain::route(&Case {
        sources: Vec::new(),
        fewest_doors: false,
        ..any_doors.clone()
    })
    .is_none()
    {
        return Reason::WalledOff;
    }
    plain::route(&any_doors)
        .and_then(|best| best.1)
        .map_or(Reason::Hazard, |needed| Reason::DoorBudget { needed })
}

fn check_nearest(case: &Case, walled: &Case, nearest: Cell) {
    let moves = plain::moves(walled);
    let gap = |index: usize| {
        let gap = |goal: Cell| {
            (goal.row - walled.cell(index).row).abs() + (goal.col - walled.cell(index).col).abs()
        };
        walled
            .goals
            .iter()
            .map(|&goal| gap(walled.cell(goal)))
            .min()
    };
    let least = (0..moves.len())
        .filter(|&index| moves[index] != plain::NEVER)
        .filter_map(gap)
        .min();
    let nearest = case.walled_index(case.index(nearest));
    assert!(
        moves[nearest] != plain::NEVER && gap(nearest) == least,
        "the nearest cell on\n{case}"
    );
}
