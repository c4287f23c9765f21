use std::path::Path;

use gridrun::Searcher;
use gridrun_contests::{PROBLEMS, validate};
use gridrun_formats::Input;
use gridrun_judge::{FAMILIES, generate};

use crate::run::run;

#[test]
fn every_family_is_valid_for_every_problem_at_every_size() {
    let sizes = [
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 3),
        (3, 1),
        (2, 2),
        (2, 3),
        (3, 3),
        (1, 9),
        (4, 3),
        (7, 2),
        (11, 12),
    ]
    .map(Some);
    for problem in &PROBLEMS {
        for family in &FAMILIES {
            let seeds = if ["ties", "crossing"].contains(&family.name) {
                1
            } else {
                6
            };
            let sized = sizes
                .into_iter()
                .flat_map(|size| (0..seeds).map(move |seed| (seed, size)));
            for (seed, size) in sized.chain([(9, None)]) {
                let Ok(text) = generate(problem, family, seed, size) else {
                    assert!(size.is_some_and(|(rows, cols)| rows.min(cols) == 1));
                    continue;
                };
                let breaches = validate(
                    problem,
                    &mut Input::from_bytes(text.as_bytes()).unwrap(),
                    &mut Searcher::new(),
                )
                .breaches;
                assert_eq!(
                    breaches,
                    [],
                    "{} {} {seed} {size:?}\n{text:.500}",
                    problem.id,
                    family.name
                );
            }
        }
    }
}

/// FNV-1a, which is the same on every system and in every release of Rust.
fn digest(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// If this fails, an input that users may have noted down has changed. Add a new family instead.
/// A new problem adds a file to `frozen/`, and a new family a line to each file.
#[test]
fn a_family_and_a_seed_give_the_same_input_for_good() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/frozen");
    assert_eq!(folder.read_dir().unwrap().count(), PROBLEMS.len());
    for problem in &PROBLEMS {
        let mut digests = String::new();
        for family in &FAMILIES {
            let own_size = generate(problem, family, 1, None).unwrap();
            let given_size = generate(problem, family, 2, Some((6, 9))).unwrap();
            digests += &format!(
                "{} {:08x}\n",
                family.name,
                digest(&(own_size + &given_size))
            );
        }
        let frozen = std::fs::read_to_string(folder.join(format!("{}.txt", problem.id))).unwrap();
        assert_eq!(digests, frozen, "{}", problem.id);
    }
}

#[test]
fn the_command_keeps_to_the_contests_limits() {
    assert!(
        run("gen -p 5427 --size 3x7", "")
            .ok()
            .starts_with("1\n7 3\n")
    );
    assert_ne!(
        run("gen -p 3055 --seed 1", "").ok(),
        run("gen -p 3055 --seed 2", "").ok()
    );
    run("gen -p 3055 --size 51x2", "").refused("sides of 1 to 50");
    run("gen -p 3055 --family nope", "").refused("snake");
}
