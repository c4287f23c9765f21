//! No bytes make a reader panic.

use gridrun::{Map, Searcher};
use gridrun_contests::{PROBLEMS, detect, validate};
use gridrun_formats::{Input, Legend, maps, queries};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SEEDS: [&[u8]; 11] = [
    b"3 4\nS..*\n.XX.\n..D.\n",
    b"2\n2 2\n$$\n#*\n2 3\n$#$\n***\n",
    b"2 3 2\n...\n.#.\n1 1 2 3\n",
    b"2 3 2\n1 1 2 3\n...\n.@.\n",
    b"2 4\n11.2\n#3.#\n",
    b"2 3\n011\n100\n",
    b"S.+\n#*G\n",
    b"type octile\nheight 1\nwidth 2\nmap\n.@\n",
    b"P5\n2 2\n255\nabcd",
    b"image: none.pgm\nfree_thresh: 0.2\norigin: [1, 2]\n",
    b"from_row,from_col,to_row,to_col\n\"1\",2,3,4\n",
];
const PIECES: [&[u8]; 14] = [
    b"\n",
    b"\r",
    b" ",
    b"0",
    b"65536",
    b"4294967295",
    b"99999999999999999999",
    b"\xff\xfe",
    b"\xc2\xa0",
    b"\xea\xb0\x80",
    b"```",
    b"-",
    b"S",
    b"\"",
];

fn small_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 2, 2)
        .write_header()
        .unwrap()
        .write_image_data(&[0, 255, 255, 0])
        .unwrap();
    bytes
}

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let seeds: Vec<Vec<u8>> = SEEDS
        .iter()
        .map(|seed| seed.to_vec())
        .chain([small_png()])
        .collect();
    let piece = prop_oneof![
        prop::sample::select(&PIECES[..]).prop_map(<[u8]>::to_vec),
        prop::collection::vec(any::<u8>(), 0..3)
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, piece), 0..4);
    (prop::sample::select(seeds), edits).prop_map(|(mut bytes, edits)| {
        for (place, cut, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_reader_answers_or_explains(bytes in prop_oneof![9 => damaged(), 1 => prop::collection::vec(any::<u8>(), 0..60)]) {
        let Ok(mut input) = Input::from_bytes(&bytes) else { return Ok(()) };
        let fresh = || Input::from_bytes(&bytes).unwrap();
        let mut errors: Vec<_> = detect(&mut input).err().into_iter().collect();
        for problem in &PROBLEMS {
            errors.extend(validate(problem, &mut fresh(), &mut Searcher::new()).breaches);
        }
        for legend in [None, "floor= 가,start=.".parse::<Legend>().ok(), String::from_utf8_lossy(&bytes).parse().ok()] {
            let options = maps::Options { legend: legend.as_ref(), ..Default::default() };
            errors.extend(maps::read(&mut fresh(), &options).err());
        }
        errors.extend(queries::read(&mut fresh(), &Map::new(5, 5).unwrap()).err());
        for error in errors {
            let report = error.report("input");
            prop_assert!(!error.message.is_empty() && !report.contains(|character: char| character.is_control() && character != '\n'));
        }
    }
}
