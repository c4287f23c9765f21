//! Files of queries, as people save them.

use gridrun::{Cell, Map};
use gridrun_formats::queries::{self, Options, Queries, Unit};
use gridrun_formats::{Frame, Input, Labels, ReadError, Remedy};

use crate::common::assert_says;

fn read(text: &str) -> Result<Queries, ReadError> {
    read_with(text, &Options::default())
}

fn read_with(text: &str, options: &Options<'_>) -> Result<Queries, ReadError> {
    let mut input = Input::from_bytes(text.as_bytes()).unwrap();
    queries::read(&mut input, &Map::new(5, 9).unwrap(), options)
}

/// Each text holds the one query from 1,2 to 3,8.
#[track_caller]
fn assert_same_query(texts: &[&str]) {
    for text in texts {
        let queries = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let ends: Vec<_> = queries
            .pairs
            .iter()
            .map(|pair| (pair.from, pair.to))
            .collect();
        assert_eq!(ends, [(Cell::new(1, 2), Cell::new(3, 8))], "{text}");
        assert_eq!(queries.warning, None, "{text}");
    }
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let report = read(text).expect_err(text).report("").english;
    assert!(report.contains(cause), "{text}: {report}");
}

#[test]
fn spreadsheets_and_scenarios() {
    assert_same_query(&[
        "1,2,3,8\n",
        "1.000000000000000000e+00 2E+00 3 8\n",
        "\u{feff}from_row;from_col;to_row;to_col\r\n;;;\r\n\"1\";\"2\";3,0;8;\r\n",
        "sep=,\nMy trips,,,\nr1,c1,r2,c2\n1, 2, 3.0, 8",
        "\t\t\t\n1\t2\t3\t8\n",
        "note,To Col,to_row,from_col,from_row\n\"a, b\",8,3,2,1\n",
        "My trips,,,\na,b,c,d\n1,2,3,8\n",
        "Queries for my city map\nTrips on the small map\nfrom to\n1 2 3 8\n",
        "version 1\n0\ta.map\t9\t5\t2\t1\t8\t3\t6.8\t44\n",
        "# made at the depot\n# one query a line\n1 2 3 8\n",
        "version 1\n0\tmy maps/a.map\t9\t5\t2\t1\t8\t3\t6.8\n",
    ]);
}

#[test]
fn a_header_decides_the_order() {
    assert_same_query(&[
        "x_start,y_start,x_goal,y_goal\n2,1,8,3\n",
        "StartX,StartY,EndX,EndY\n2,1,8,3\n",
        "x1,y1,x2,y2\n2,1,8,3\n",
        "dst.c;dst.r;src.c;src.r\n8;3;2;1\n",
        ",id,goal row,Row (from),COLUMN-TO,col 1\n0,a,3,1,8,2\n",
        "# x1 y1 x2 y2\n2 1 8 3\n",
        "# x1 y1 x2 y2\n2,1,8,3\n",
        "# x_start y_start x_goal y_goal\n2\t1\t8\t3\n",
        "x1,y1,x2,y2\n2;1;8;3\n",
        "#\tx1\ty1\tx2\ty2\n7\t2\t1\t8\t3\n",
        "x1 y1 x2 y2 note\n2 1 8 3 to the hall\n",
        "start_x,start_y,from_row,from_col,to_row,to_col\n0.1,0.2,1,2,3,8\n",
        "# x1,y1,x2,y2\n2,1,8,3\n",
        "#,x1,y1,x2,y2\n7,2,1,8,3\n",
    ]);
}

#[test]
fn a_header_that_names_axes_in_another_way_is_refused() {
    for header in [
        "x,y,x,y",
        "sx,sy,gx,gy",
        "sc,sr,tc,tr",
        "startXPos,startYPos,goalXPos,goalYPos",
        "시작x좌표,시작y좌표,도착x좌표,도착y좌표",
        "start_east,start_north,goal_east,goal_north",
        "goal_i,goal_j,start_i,start_j",
        "target_row,target_col,origin_row,origin_col",
        "start_xy,goal_xy",
        "to_u,to_v,from_u,from_v",
        "dst,src",
        "x0,y0,x1,y1",
        "originX,originY,targetX,targetY",
        "from_lat,from_lon,to_lat,to_lon",
        "start,,goal,\ncol,row,col,row",
        "출발 열,출발 행,도착 열,도착 행",
    ] {
        assert_refused(&format!("{header}\n1,2,3,4\n"), "from, start, src, 1");
    }
    assert_refused("x1,y1,x2,y2,start_x\n1,2,3,4,5\n", "names from_col twice");
}

#[test]
fn no_row_is_dropped() {
    for header in ["", "a,b,c,d\n", "r1,c1,r2,c2\n", "r1,c1,r2,c2\n1,2,3,4\n"] {
        let line = header.lines().count() + 1;
        for row in [
            "NA,NA,NA,NA",
            "hall,NA,N/A,nan",
            "0.5,0.5,2.5,1.5",
            "?,?,?,?",
            "#N/A,1.5,2.5,3.5",
        ] {
            assert_refused(
                &format!("{header}{row}\n1,2,3,4\n"),
                &format!("line {line},"),
            );
        }
    }
    assert_refused("name,r1,c1,r2,c2\nkitchen,,,,\nhall,1,2,3,4\n", "line 2,");
}

#[test]
fn bad_rows_name_their_fault() {
    assert_refused("1,2,8,3", "swapped");
    assert_refused("1,2,3", "to_col is missing");
    assert_refused("1,,3,4", "from_col is missing");
    assert_refused("0,1,2,3,4", "has more");
    assert_refused("1,2,3,4.5", "not a whole number");
    assert_refused("version 1\n0 a.map 9 5 2 1\n", "has 9 fields");
}

#[test]
fn scenarios_for_another_size_say_so() {
    let warning = read("version 1\n0 a.map 3 4 0 0 1 1 2\n").unwrap().warning;
    assert!(
        warning
            .unwrap()
            .contains("3 wide and 4 high, but this one is 9 wide and 5 high")
    );
    assert_refused(
        "version 1\n0 a.map 30 40 20 20 1 1 2\n",
        "30 wide and 40 high",
    );
}

#[test]
fn queries_in_metres() {
    let frame = Frame {
        resolution: 0.5,
        origin: [-2.0, -1.0],
        yaw: 0.0,
        rows: 5,
        cols: 9,
    };
    let options = Options {
        frame: Some(&frame),
        labels: None,
    };
    let read = |text: &str| read_with(text, &options);
    for text in [
        "-0.75,0.5,2.25,-0.1",
        "-0,75;0,5;2,25;-0,1",
        "-0,75\t0,5\t2,25\t-0,1",
        "\"-0,75\",\"0,5\",\"2,25\",\"-0,1\"",
        "-7.5e-01 5e-01 2.25 -.1",
        "goal y,goal x,name,y1,x1\n-0.1,2.25,dock,0.5,-0.75",
        "from_row,from_col,to_row,to_col,x1,y1,x2,y2\n0,0,0,0,-0.75,0.5,2.25,-0.1",
        "0,1,2,3\n-0.75,0.5,2.25,-0.1",
    ] {
        let pair = read(text).expect(text).pairs[0];
        assert_eq!(
            (pair.from, pair.to),
            (Cell::new(1, 2), Cell::new(3, 8)),
            "{text}"
        );
    }
    assert_says(read("0,0,2.5,0"), "x from -2 to 2.5 and y from -1 to 1.5");
    assert_says(read("0,0,nan,0"), "to_x is `nan`, not a number");
    assert_says(read("sx,sy,gx,gy\n0,0,0,0"), "from, start, src, 1");
    assert_says(read("version 1\n0 a.map 9 5 0 0 1 1 2"), "not metres");
    for header in [
        "from_row,from_col,to_row,to_col",
        "sr,sc,gr,gc",
        "x1,y1,c2,r2",
    ] {
        let refusal = read(&format!("{header}\n0,0,1,1")).unwrap_err();
        assert_eq!(refusal.remedies, [Remedy::UseCells], "{header}");
    }
}

#[test]
fn rows_and_columns_in_the_usual_order_are_read_with_a_warning() {
    for header in [
        "r0,c0,r1,c1",
        "sr,sc,gr,gc",
        "row,col,row,col",
        "source_row,source_col,dest_row,dest_col",
    ] {
        let queries = read(&format!("{header}\n1,2,3,8\n")).unwrap();
        assert_eq!(queries.pairs[0].to, Cell::new(3, 8), "{header}");
        assert!(
            queries
                .warning
                .unwrap()
                .contains("read as from_row,from_col")
        );
    }
}

#[test]
fn a_row_that_is_wider_than_its_header_is_refused() {
    assert_refused(
        "   x1  y1  x2  y2\n0   2   0   0   0\n",
        "this row has more",
    );
    assert_refused("name x1 y1 x2 y2\nroom 1 2 0 0 0\n", "this row has more");
}

#[test]
fn the_labels_of_pandas_and_r_are_dropped() {
    assert_same_query(&[
        ",0,1,2,3\n0,1,2,3,8\n",
        "Trips,,,,\n,0,1,2,3\n7,1,2,3,8\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,2,3,8\n",
        "\"x1\" \"y1\" \"x2\" \"y2\"\n\"1\" 2 1 8 3\n",
    ]);
}

#[test]
fn a_first_row_of_0_1_2_3_may_be_a_header() {
    let lines = |text, labels| {
        let pairs = read_with(
            text,
            &Options {
                frame: None,
                labels,
            },
        )?
        .pairs;
        Ok::<_, ReadError>(Vec::from_iter(pairs.iter().map(|pair| pair.line)))
    };
    let text = "0,1,2,3\n1,2,3,8\n";
    assert_eq!(
        lines(text, None).unwrap_err().remedies,
        [Remedy::GiveLabels("header")]
    );
    assert_eq!(lines(text, Some(Labels::Header)).unwrap(), [2]);
    assert_eq!(lines(text, Some(Labels::Neither)).unwrap(), [1, 2]);
    assert_eq!(lines("0,1,2,3\n", None).unwrap(), [1]);
    assert_eq!(
        lines("r1,c1,r2,c2\n0,1,2,3\n1,2,3,8\n", None).unwrap(),
        [2, 3]
    );
    assert_eq!(
        lines("1,2,3,8\n0,1,2,3\n", Some(Labels::Both)).unwrap(),
        [1, 2]
    );
    let indexed = "0,1,2,3,8\n1,1,2,3,8\n";
    assert_eq!(
        lines(indexed, None).unwrap_err().remedies,
        [Remedy::GiveLabels("index")]
    );
    assert_eq!(lines(indexed, Some(Labels::Index)).unwrap(), [1, 2]);
}

#[test]
fn names_decide_without_a_file_too() {
    let fields = |names: &str, unit| {
        let names = Vec::from_iter(names.split(' ').map(str::to_owned));
        queries::columns(&names, unit).map(|found| found.map(|columns| columns.fields))
    };
    assert_eq!(
        fields("id x1 y1 x2 y2", Unit::Cells),
        Ok(Some([2, 1, 4, 3]))
    );
    assert_eq!(fields("0 1 2 3", Unit::Metres), Ok(None));
    assert_says(fields("r1 c1 r2 c2", Unit::Metres), "not metres");
}
