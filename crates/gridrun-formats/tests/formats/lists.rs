//! Files of links, barriers and closures. What they share with queries is tested there.

use gridrun::{Map, Terrain};
use gridrun_formats::queries::Options;
use gridrun_formats::{Frame, Input, Labels, Listed, Locale, ReadError};
use gridrun_formats::{barriers, closures, links};

use crate::common::assert_says;

type Reader<T> = fn(&mut Input<'_>, &Map, &Options<'_>) -> Result<Listed<T>, ReadError>;

const CELLS: Options<'_> = Options {
    frame: None,
    labels: None,
};
const METRES: Options<'_> = Options {
    frame: Some(&Frame {
        resolution: 0.5,
        origin: [-2.0, -1.0],
        yaw: 0.0,
        rows: 5,
        cols: 9,
    }),
    labels: None,
};

/// Each item in words, and then each warning. The map has a wall at 4,4.
fn read<T>(
    reader: Reader<T>,
    text: &str,
    options: &Options<'_>,
    words: fn(T) -> String,
) -> Result<String, ReadError> {
    let mut map = Map::new(5, 9).unwrap();
    map.set((4, 4), Terrain::Wall).unwrap();
    let listed = reader(&mut Input::from_bytes(text.as_bytes())?, &map, options)?;
    let warnings = listed.warnings.into_iter().map(|note| note.message.english);
    Ok(Vec::from_iter(listed.items.into_iter().map(words).chain(warnings)).join("/"))
}

fn links(text: &str, options: &Options<'_>) -> Result<String, ReadError> {
    read(links::read, text, options, |link| {
        format!("{} {} {:?}", link.from, link.to, link.cost)
    })
}

fn barriers(text: &str, options: &Options<'_>) -> Result<String, ReadError> {
    read(barriers::read, text, options, |(from, to)| {
        format!("{from} {to}")
    })
}

fn closures(text: &str, options: &Options<'_>) -> Result<String, ReadError> {
    read(closures::read, text, options, |closure| {
        format!("{} {} {}", closure.cell, closure.from, closure.until)
    })
}

#[test]
fn a_link_may_have_a_cost() {
    for text in [
        "1,2,3,8,2.5\n3,8,1,2\n",
        "Stairs;;;;\r\n1;2;3;8;2,5\r\n3;8;1;2;\r\n",
        "# x1 y1 x2 y2 cost\n2 1 8 3 2.5\n8 3 2 1\n",
        "id,Cost (s),r1,c1,r2,c2\n7,\"2,5\",1,2,3,8\n8,,3,8,1,2\n",
        "r1 c1 r2 c2 cost note\n1 2 3 8 2.5 up the stairs\n3 8 1 2\n",
        ",0,1,2,3,4\n0,1,2,3,8,2.5\n1,3,8,1,2,\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n\"1\",1,2,3,8,2.5\n\"2\",3,8,1,2,\n",
    ] {
        let expected = "1,2 3,8 Some(2.5)/3,8 1,2 None";
        assert_eq!(links(text, &CELLS).expect(text), expected, "{text}");
    }
    let in_metres = links("-0.75,0.5,2.25,-0.1,0", &METRES);
    assert_eq!(in_metres.unwrap(), "1,2 3,8 Some(0.0)");
}

#[test]
fn the_cheapest_of_repeated_links_stands() {
    let text = "1,1,2,2,3\n2,2,1,1\n0,0,1,1\n1,1,2,2,0.5\n1,1,2,2,2\n2,2,1,1,4\n0,0,1,1\n";
    let expected = "1,1 2,2 Some(0.5)/2,2 1,1 Some(1.0)/0,0 1,1 None";
    assert_eq!(links(text, &CELLS).unwrap(), expected);
}

#[test]
fn a_header_of_links_that_leaves_a_doubt_gets_a_warning() {
    assert_eq!(
        links("r1,c1,r2,c2,weight,note\n1,2,3,8,5,up\n", &CELLS).unwrap(),
        "1,2 3,8 None/the column `weight` is not read; costs go in a column named cost"
    );
    let guessed = links("sr,sc,gr,gc,cost\n1,2,3,8,5\n", &CELLS).unwrap();
    assert!(guessed.starts_with("1,2 3,8 Some(5.0)/line 1: the header's names are not known"));
}

#[test]
fn five_numbers_are_a_link_unless_they_are_told_to_have_an_index_and_do() {
    let told = Options {
        labels: Some(Labels::Index),
        ..CELLS
    };
    assert_eq!(
        links(",0,1,2,3\n0,1,2,3,8", &CELLS).unwrap(),
        "1,2 3,8 None"
    );
    assert_eq!(links("0,1,2,3,8", &CELLS).unwrap(), "0,1 2,3 Some(8.0)");
    assert_eq!(links("0,1,2,3,8", &told).unwrap(), "1,2 3,8 None");
    assert_eq!(links("3,1,2,3,8", &told).unwrap(), "3,1 2,3 Some(8.0)");
    assert_eq!(links("3,1,2,3,8,4", &told).unwrap(), "1,2 3,8 Some(4.0)");
}

#[test]
fn barriers_keep_their_direction() {
    let text = "x1;y1;x2;y2\n2;1;3;1\n4;4;4;3\n2;1;3;1\n";
    assert_eq!(barriers(text, &CELLS).unwrap(), "1,2 1,3/4,4 3,4/1,2 1,3");
    // No barrier could be these four numbers, so they are pandas' header.
    assert_eq!(barriers("0,1,2,3\n1,2,1,3", &CELLS).unwrap(), "1,2 1,3");
    assert_eq!(barriers("-0.75,0.5,-0.25,0.5", &METRES).unwrap(), "1,2 1,3");
}

#[test]
fn closures_have_a_cell_and_two_times() {
    let expected = "1,2 0.5 inf/4,4 -3 -3";
    for text in [
        "1,2,0.5,inf\n4,4,-3,-3\n",
        "Guard\nrow;col;from;until\n1;2;0,500;Inf\n4;4;-3;-3\n",
        "x y start end\n2 1 .5 Infinity\n4 4 -3 -3\n",
        ",t_end,who,Start time,Column,Row\n0,inf,guard,5e-1,2,1\n1,-3,,-3,4,4\n",
    ] {
        assert_eq!(closures(text, &CELLS).expect(text), expected, "{text}");
    }
    for text in [
        "-0.75,0.5,0.5,inf\n0.1,-0.9,-3,-3\n",
        "row,col,y,x,from,to\n0,0,0.5,-0.75,0.5,inf\n0,0,-0.9,0.1,-3,-3\n",
    ] {
        assert_eq!(closures(text, &METRES).expect(text), expected, "{text}");
    }
    assert_says(
        closures("row,col,from,until\n0,0,1,2", &METRES),
        "x,y,from,until",
    );
    assert_says(closures("0,1,2,3\n0,0,1,2", &CELLS), "labels, or values");
}

#[test]
fn a_header_of_closures_is_never_guessed_at() {
    for header in [
        "row,col,from,duration",
        "i,j,from,until",
        "r1,c1,r2,c2",
        "x,y,t0,t1",
    ] {
        let text = format!("{header}\n1,2,3,4\n");
        assert_says(
            closures(&text, &CELLS),
            "name four columns row,col,from,until",
        );
    }
}

#[test]
fn a_bad_row_is_named_by_its_place_in_both_languages() {
    type Read = fn(&str, &Options<'_>) -> Result<String, ReadError>;
    let cases: [(Read, &str, usize, &str); 19] = [
        (links, "4,4,0,0", 1, "cell 4,4 is a wall"),
        (links, "0,0,4,4", 5, "cell 4,4 is a wall"),
        (links, "0,0,5,0", 5, "off the map"),
        (links, "0,0,1", 6, "to_col is missing"),
        (
            links,
            "0,0,1,1,-1",
            9,
            "cost is `-1`, not a number from 0 to 1e150",
        ),
        (links, "0,0,1,1,inf", 9, "cost is `inf`"),
        (links, "0,0,1,1,NA", 9, "cost is `NA`"),
        (links, "0,0,1,1,\"1,250\"", 9, "part thousands"),
        (links, "0,0,1,1,2,5", 11, "up to 5 fields"),
        (links, "0,0,1,1,1e200", 9, "to 1e150"),
        (closures, "0,0,1,1e200", 7, "to 1e150"),
        (barriers, "0,0,1,1", 5, "share no side"),
        (barriers, "0,0,0,0", 5, "share no side"),
        (barriers, "0,0,0,-1", 5, "off the map"),
        (barriers, "0,0,0,1,1", 9, "up to 4 fields"),
        (closures, "0,0,5,3", 7, "ends at 3, before it begins at 5"),
        (closures, "0,0,5,", 7, "until is missing"),
        (
            closures,
            "0,0,nan,3",
            5,
            "from is `nan`, not inf or a number",
        ),
        (closures, "0.5,0,1,3", 1, "row is `0.5`, not a whole number"),
    ];
    for (read, row, column, cause) in cases {
        let error = read(&format!("1,1,1,2\n\n{row}\n"), &CELLS).expect_err(row);
        let place = error.place.as_ref().unwrap();
        assert_eq!((place.line, place.column), (3, column), "{row}");
        assert!(error.headline(Locale::English).contains(cause), "{error}");
        for words in error.hints.iter().chain([&error.message]) {
            assert_ne!(words.korean, words.english);
        }
    }
}
