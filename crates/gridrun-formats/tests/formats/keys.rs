//! Keys and locks, in each kind of map that takes a legend.

use gridrun::{Cell, Key, Terrain};
use gridrun_formats::maps::MapFile;
use gridrun_formats::{Legend, LegendError};

use crate::common::{assert_says, open, rgba};

/// The map, with its keys and locks as `a` to `z` and `A` to `Z`.
fn lettered(file: &MapFile) -> String {
    let map = &file.map;
    let letter = |cell: Cell| match (map.get(cell).unwrap(), map.key(cell), map.lock(cell)) {
        (Terrain::Floor, Some(key), None) => key.letter(),
        (Terrain::Door, None, Some(key)) => key.letter().to_ascii_uppercase(),
        (Terrain::Floor, None, None) => '.',
        (Terrain::Door, None, None) => '+',
        _ => '#',
    };
    let row = |row| String::from_iter((0..map.cols()).map(|col| letter((row, col).into())));
    Vec::from_iter((0..map.rows()).map(row)).join("/")
}

#[test]
fn the_nth_key_opens_the_nth_lock() {
    for (text, legend) in [
        ("Sba#\nA+BG\n", "key=ab,lock=AB"),
        ("S b a #\r\n\r\n A + B G", "lock=AB,key=ab"),
        ("Sba#\nA+BG\n", "key=a, b, lock=A, B"),
        ("Sba#\nA+BG\n", "key=a,lock=A,key=b,lock=B"),
        ("S빨r#\nR+문~\n", "key=r빨,lock=R문,3=~"),
        ("0321\n4650\n", "floor=0,wall=1,key=2,3,lock=4,5,door=6"),
        (
            "0 3 2 1\n4 6 5 0\n",
            "floor=0,wall=1,key=2,3,lock=4,5,door=6",
        ),
        (
            "0,3,2,1\n4,6,5,0\n",
            "floor=0,wall=1,key=2,3,lock=4,5,door=6",
        ),
        (
            "[[0,11,10,1],[20,6,21,0]]",
            "floor=0,wall=1,key=10,11,lock=20,>20,door=6",
        ),
    ] {
        let file = open(text, "", legend).expect(text);
        assert_eq!(lettered(&file), ".ba#/A+B.", "{text}");
    }
    let image = rgba(&[
        [0, 0, 9, 255],
        [9, 0, 0, 255],
        [0, 9, 0, 255],
        [0, 0, 0, 255],
    ]);
    let file = open(image, "", "key=#090000,#000009,lock=#000900").unwrap();
    assert_eq!(lettered(&file), "baA#");
}

#[test]
fn a_text_map_keeps_the_names_of_its_keys() {
    let names = |text, legend| {
        let names = open(text, "", legend).unwrap().key_names;
        let both = |kind| Key::new(kind).map(|key| [names.key(key), names.lock(key)]);
        String::from_iter((0..3).filter_map(both).flatten())
    };
    assert_eq!(names("r문", "key=r빨,lock=R문"), "rR빨문cC");
    assert_eq!(names("10,20", "key=10,lock=20"), "aAbBcC");
}

#[test]
fn there_are_up_to_26_kinds() {
    let all = String::from_iter('a'..='z');
    let file = open(&all, "", &format!("key={all}")).unwrap();
    assert_eq!(lettered(&file), all);
    let listed = |item: fn(usize) -> String| Vec::from_iter((0..27).map(item)).join(",");
    for (text, count, kind) in [
        (format!("key={all}0"), 27, "key"),
        (
            format!("lock={}", String::from_iter('가'..'걞')),
            94,
            "lock",
        ),
        (format!("key={}", listed(|n| n.to_string())), 27, "key"),
        (
            format!("lock={}", listed(|n| format!("#{n:06}"))),
            27,
            "lock",
        ),
    ] {
        let error = LegendError::TooManyKeys(count, kind);
        assert_eq!(text.parse::<Legend>(), Err(error));
    }
    let twice = "key=aba".parse::<Legend>().unwrap_err();
    assert_eq!(twice.to_string(), "`a` cannot be both key 1 and key 3");
}

#[test]
fn a_letter_that_the_legend_lacks_is_not_taken_for_its_capital() {
    for text in ["SacG", "SagG", "SasG", "SaDG"] {
        assert_says(open(text, "", "key=ab,lock=ABC"), "line 1, column 3");
        assert_says(open(text, "", "key=ab,lock=ABC"), "a key or a lock");
    }
    assert_says(open("SaAG", "", ""), "key=abc,lock=ABC");
}
