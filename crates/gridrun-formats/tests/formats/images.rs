//! Images as maps: their kinds, walls and colours.

use gridrun::Cell;
use gridrun_formats::{Legend, Remedy};

use crate::common::{assert_says, costs_of, drawn, open, rgba};

const CLEAR: [u8; 4] = [0, 0, 0, 0];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const LIGHT: [u8; 4] = [200, 200, 200, 255];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

/// With 24 bits a pixel, and the bottom row first.
fn bmp(rows: u32, cols: u32, data: &[u8]) -> Vec<u8> {
    let (data_offset, header_bytes, one_plane_of_24_bits) = (54, 40, 24 << 16 | 1);
    let header = [
        0,
        0,
        data_offset,
        header_bytes,
        cols,
        rows,
        one_plane_of_24_bits,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    [b"BM", header.map(u32::to_le_bytes).as_flattened(), data].concat()
}

#[test]
fn the_rarer_kinds() {
    let kinds: [&[u8]; 6] = [
        b"P1\n# a comment\n2 2\n10\n0 1\n",
        b"P4 2 2\n\x80\x40",
        b"P3 2 2 9  0 0 9  9 9 0  5 5 5  4 4 4\n",
        b"P3 2 2 1000  0 0 999  999 999 0  510 510 510  490 490 490\n",
        b"P6 2 2 255\n\0\0\xff\xff\xff\0\x80\x80\x80\x7f\x7f\x7f",
        &bmp(2, 2, b"\xff\xff\xff\0\0\0\0\0\xff\0\0\0\xff\xff\0\0"),
    ];
    for bytes in kinds {
        assert_eq!(
            drawn(&open(bytes, "", "").unwrap().map),
            "#./.#",
            "{}",
            bytes.escape_ascii()
        );
    }
    assert_says(open(b"P6 9000 9000 255\nabc", "", ""), "claims 9000 x 9000");
    assert_says(open(bmp(9000, 9000, b"abc"), "", ""), "claims 9000 x 9000");
    assert_says(open(bmp(2, 2, b"abc"), "", ""), "cut short");
}

#[test]
fn kinds_that_are_not_read_are_named() {
    assert_says(open(b"II*\0\x08\0\0\0", "", ""), "TIFF");
    assert_says(open(b"MM\0*\0\0\0\x08", "", ""), "TIFF");
    assert_says(open(b"\xff\xd8\xff\xe0\0\x10JFIF", "", ""), "JPEG");
    assert_says(open(b"PK\x03\x04\x14\0", "", ""), ".npz");
}

#[test]
fn walls_replace_the_rule_of_mid_grey() {
    let image = rgba(&[CLEAR, BLACK, LIGHT, GREEN]);
    let with = |walls| open(&image, walls, "").unwrap();
    assert_eq!(drawn(&with("").map), "##..");
    assert_eq!(drawn(&with("<240").map), ".###");
    assert_eq!(drawn(&with("255,150").map), "#..#");
    assert_eq!(with("0").warnings, []);
    assert!(
        with("1").warnings[0]
            .message
            .english
            .contains("from 0 to 255")
    );
}

#[test]
fn a_legend_gives_colours_a_kind() {
    let image = rgba(&[RED, GREEN, BLACK, LIGHT, CLEAR]);
    let file = open(&image, "", "goal=#00FF00,source=#ff0000,#0000ff,4=#000000").unwrap();
    assert_eq!(costs_of(&file.map), "1 1 4 1 #");
    assert_eq!(file.marks.sources, [Cell::new(0, 0)]);
    assert_eq!(file.marks.goals, [Cell::new(0, 1)]);
    assert_eq!(file.warnings.len(), 1);
    assert!(file.warnings[0].message.english.contains("#0000ff"));
    assert!("goal=#00ff00,wall=#00FF00".parse::<Legend>().is_err());
}

#[test]
fn surprising_walls_are_explained() {
    let remedy = |image: &[u8], walls, col| {
        let file = open(image, walls, "").unwrap();
        file.explain_wall(Cell::new(0, col))?.remedy
    };
    let image = rgba(&[RED, CLEAR, BLACK, GREEN]);
    assert_eq!(remedy(&image, "", 0), Some(Remedy::GiveColours));
    assert_eq!(remedy(&image, "", 1), Some(Remedy::GiveWalls("<128")));
    for col in [-1, 2, 3, 4] {
        assert_eq!(remedy(&image, "", col), None);
    }
    assert_eq!(
        remedy(b"P2 2 1 255 0 1", "", 1),
        Some(Remedy::GiveWalls("0"))
    );
    assert_eq!(remedy(b"P2 2 1 255 0 1", "0", 0), None);
    assert_eq!(remedy(b"P2 2 1 1 0 1", "", 0), None);
}

#[test]
fn a_bare_pgm_warns_of_unknown_space() {
    let warnings = |text, walls| open(text, walls, "").unwrap().warnings;
    assert!(
        warnings("P2 2 1 255 0 205", "")[0]
            .message
            .english
            .contains("205")
    );
    assert_eq!(warnings("P2 2 1 255 0 205", "0"), []);
    assert_eq!(warnings("P2 2 1 255 0 206", ""), []);
}
