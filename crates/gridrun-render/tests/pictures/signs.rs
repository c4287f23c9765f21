//! Keys, locks, links, barriers, closures, waits, leaps and a runner's size.

use gridrun::{Cell, Closure, KNIGHT, Key, Map, Passes, Query};
use gridrun_questions::{Question, route_query};

use crate::example::{Example, read_map};
use crate::pixels::{DecodedPng, RUNNER, painted_by_frame};

const SHUT: [u8; 3] = [0xa3, 0x21, 0x3d];

/// A text map in which `a` to `f` are keys and `A` to `F` their locks, with a further change.
fn dungeon(text: &str, rules: Query, change: impl FnOnce(&mut Map)) -> Example {
    let kind_of = |letter: char| "abcdef".find(letter.to_ascii_lowercase());
    let (mut map, marks) = read_map(&text.replace(|letter| kind_of(letter).is_some(), "."));
    for (row, line) in text.lines().enumerate() {
        for (col, letter) in line.chars().enumerate() {
            match kind_of(letter).and_then(Key::new) {
                Some(key) if letter.is_lowercase() => map.set_key((row, col), key).unwrap(),
                Some(key) => map.set_lock((row, col), key).unwrap(),
                None => (),
            }
        }
    }
    change(&mut map);
    Example::new(map, Question::Route(route_query(rules, &marks, &[])))
}

fn closure(row: i64, col: i64, from: f64, until: f64) -> Closure {
    Closure::new(Cell::new(row, col), from, until).unwrap()
}

/// The text begins with this board, and every picture's key has these labels, in both languages.
#[track_caller]
fn assert_shows(example: &Example, board: &str, labels: &[&str]) {
    let text = example.text();
    assert!(text.starts_with(&format!("{board}\n")), "{text}");
    let svg = example.svg();
    let data = example.page_data();
    for label in labels {
        assert!(text.contains(label), "{label} in {text}");
        assert!(svg.contains(&format!(">{label}<")), "{label}");
        let mut key = data["key"].as_array().unwrap().iter();
        let entry = key.find(|entry| entry["label"]["english"] == *label);
        assert!(
            !entry.unwrap()["label"]["korean"]
                .as_str()
                .unwrap()
                .is_ascii()
        );
    }
}

#[test]
fn a_key_goes_and_its_locks_open_once_it_is_picked_up() {
    let example = dungeon("aS.AG\n#A#Bb\n", Query::new(), |_| ());
    let labels = ["key a, picked up", "lock A, open", "key b", "lock B"];
    assert_shows(&example, "$ S o _ G\n# _ # B b\n", &labels);
    assert!(!example.text().contains("door"));
    assert!(!example.text().contains("a key a"));
}

#[test]
fn a_key_is_picked_up_at_the_start_and_in_the_middle_of_a_dash() {
    let dash = dungeon("SaA.G\n", Query::new().dash(4), |_| ());
    assert_shows(&dash, "S $ _ - G\n", &["lock A, open"]);
    let key = Key::new(0).unwrap();
    let start = dungeon("SAG\n", Query::new(), |map| {
        map.set_key((0, 0), key).unwrap()
    });
    assert_shows(&start, "S _ G\n", &["lock A, open"]);
    assert!(!start.svg().contains(">lock A<"));
}

#[test]
fn keys_go_by_their_own_characters_where_those_can_be_shown() {
    let example = dungeon("SG#abcABC\n", Query::new(), |_| ()).calling_keys("k열<", "K문G");
    assert_shows(
        &example,
        "S G # k b ? K B ]\n",
        &["key k", "key b", "lock G"],
    );
    assert!(example.text().contains("? key <"));
    assert!(example.svg().contains(">key &lt;<"));
}

#[test]
fn a_door_that_one_runner_passes_twice_is_not_shared() {
    let example = dungeon("a+SAG\n", Query::new(), |_| ());
    assert_shows(&example, "$ = S _ G\n", &["opened"]);
}

#[test]
fn the_locks_that_are_the_reason_stand_out() {
    let example = dungeon("S.ABG\n", Query::new(), |_| ());
    assert_shows(&example, "S X A B G\n", &["lock A, in the way", "lock B"]);
}

#[test]
fn a_link_passes_over_cells_and_opens_none_of_their_doors() {
    let link = |map: &mut Map| map.set_link((0, 1), (0, 5), None).unwrap();
    let example = dungeon("S.#+#..G\n", Query::new(), link);
    assert_shows(
        &example,
        "S { # + # } o G\n",
        &["link's start", "link's end"],
    );
    assert!(example.text().contains("link 0,1 -> 0,5"));
    assert!(!example.svg().contains(">opened<"));
}

#[test]
fn a_leap_is_no_line_and_picks_up_nothing_on_its_way() {
    let example = dungeon("Sa..G\n.a...\n", Query::new().steps(KNIGHT), |_| ());
    assert_shows(&example, "S a . . G\n. a ) . .\n", &["leap", "key a"]);
    let dotted = dungeon("S......G\n", Query::new().steps([(0, 7)]), |_| ());
    let solid = dungeon("S......G\n", Query::new().dash(7), |_| ());
    let [dotted, solid] = [dotted, solid].map(|example| DecodedPng::new(&example.png()));
    assert!(dotted.count(RUNNER) < solid.count(RUNNER) * 3 / 4);
}

#[test]
fn barriers_stand_between_the_cells() {
    let example = dungeon("S.G\n...\n", Query::new(), |map| {
        let steps = [
            [(0, 0), (0, 1)],
            [(0, 1), (0, 0)],
            [(1, 1), (1, 0)],
            [(0, 2), (1, 2)],
            [(1, 1), (0, 1)],
        ];
        for [from, to] in steps {
            map.set_barrier(from, to, true).unwrap();
        }
    });
    assert_shows(
        &example,
        "S|. G\n  v ^\no>o o\n",
        &["one way only", "thin wall"],
    );
}

#[test]
fn a_scaled_picture_says_that_it_has_no_barriers() {
    let row = format!("S{}G\n", ".".repeat(200));
    let example = dungeon(&row, Query::new(), |map| {
        map.set_barrier((0, 2), (0, 1), true).unwrap()
    });
    assert!(example.text().contains("Barriers are left out."));
}

#[test]
fn a_closure_shows_only_while_it_lasts() {
    let closures = [
        closure(0, 2, 1.0, 4.0),
        closure(1, 0, 0.0, 1.0),
        closure(1, 1, 5.0, 9.0),
    ];
    let example = dungeon("S..G\n..##\n", Query::new().closures(closures), |_| ());
    let text = example.text();
    assert!(
        text.contains("\n' & # #\n") && text.contains("wait"),
        "{text}"
    );
    let painted = painted_by_frame(&example.gif(), SHUT);
    let closes: Vec<bool> = painted.iter().map(|&pixels| pixels > 1000).collect();
    assert_eq!(closes, [true, true, false, false, false, true]);
}

#[test]
fn a_large_runner_covers_its_cells() {
    let example = dungeon("S.G.\n....\n", Query::new().size(2), |_| ());
    assert_shows(&example, "S o G O\n. . O O\n", &["runner, 2 x 2"]);
}

#[test]
fn doors_and_goals_flood_if_the_hazard_passes_them() {
    let rules = Query::new().hazard_passes([Passes::Doors, Passes::Goals]);
    let example = dungeon("S....G\n######\n*+G###\n", rules, |_| ());
    let board = "S o o o o G\n# # # # # #\n* ; g # # #\n";
    assert_shows(&example, board, &["flooded door", "flooded goal"]);
}

#[test]
fn grown_walls_have_an_entry_where_they_are_paler() {
    let grow = |map: &mut Map| map.grow_walls(1.0).unwrap();
    let example = dungeon("SG..#...*\n", Query::new(), grow);
    assert_shows(&example, "S G . % # % . ~ *\n", &["grown wall", "wall"]);
}
