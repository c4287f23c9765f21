//! Each kind of picture is well formed, and shows the result.

use std::io::Cursor;

use gridrun::{Cell, FieldKind, Map, Searcher};
use gridrun_formats::{Input, Question, maps};
use gridrun_render::{Replay, heat, page, still, terminal};

const RUNNER: [u8; 3] = [0xd5, 0x5e, 0x00];

fn read(text: &str) -> (Map, Question) {
    maps::read(&mut Input::from_bytes(text.as_bytes()).unwrap(), None, None).unwrap()
}

fn replay<'a>(map: &'a Map, question: &'a Question) -> Replay<'a> {
    Replay::new(&mut Searcher::new(), map, question, "<a&b>\u{1}", true).unwrap()
}

fn bytes(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn png_pixels(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

/// For each frame, the pixels in which it paints the runner's colour.
fn gif_frames(bytes: &[u8]) -> Vec<usize> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options
        .read_info(bytes)
        .unwrap()
        .into_iter()
        .map(Result::unwrap);
    frames
        .map(|frame| {
            frame
                .buffer
                .chunks(4)
                .filter(|pixel| pixel[..3] == RUNNER && pixel[3] == 255)
                .count()
        })
        .collect()
}

#[test]
fn text_shows_dashes_doors_and_water() {
    let (map, question) = read("S.+.#\n###.G\n*.#+#\n");
    let text = terminal::plain(&replay(
        &map,
        &Question {
            dash: 3,
            max_doors: Some(1),
            ..question
        },
    ));
    assert!(
        text.starts_with("S - = o #\n# # # o G\n* ~ # + #\n"),
        "{text}"
    );
    assert!(text.contains("--o one dash") && text.contains("~ flooded"));
}

#[test]
fn text_shows_how_far_one_gets() {
    let (map, question) = read("S.+.+G\n.#####\n");
    let text = terminal::plain(&replay(
        &map,
        &Question {
            max_doors: Some(1),
            ..question
        },
    ));
    assert!(
        text.starts_with("S o = X + G\n: # # # # #\n") && text.contains("past the budget"),
        "{text}"
    );
}

#[test]
fn text_marks_a_shared_door() {
    let (map, question) = read("S#\n.+\nS#\n");
    let question = Question {
        is_rescue: true,
        goals: vec![Cell::new(1, 2)],
        ..question
    };
    let map = Map::from_fn(3, 3, |row, col| {
        map.get((row as i64, col as i64))
            .unwrap_or(gridrun::Terrain::Floor)
    })
    .unwrap();
    assert!(terminal::plain(&replay(&map, &question)).starts_with("1 # .\n& % G\n2 # .\n"));
}

#[test]
fn svg_is_xml_in_which_a_title_stays_text() {
    let (map, question) = read("S..\n*#G\n");
    let svg = String::from_utf8(bytes(|output| {
        still::write_svg(&replay(&map, &question), output)
    }))
    .unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let title = document
        .descendants()
        .find(|node| node.has_tag_name("title"))
        .unwrap();
    assert_eq!(
        title.text(),
        Some("<a&b>\u{fffd}: 3 moves from 0,0 to 1,2.")
    );
}

#[test]
fn a_gif_has_a_frame_for_each_tick_in_which_the_route_grows() {
    let (map, question) = read("S....G\n");
    let frames = gif_frames(&bytes(|output| {
        still::write_gif(&replay(&map, &question), output)
    }));
    assert_eq!(frames.len(), 6);
    assert!(frames.iter().all(|&pixels| pixels > 20), "{frames:?}");
}

#[test]
fn large_and_thin_maps_keep_their_route_and_skip_frames() {
    for (rows, cols) in [(1300, 1100), (1, 300_000), (300_000, 1), (1, 1)] {
        let (map, start) = (
            Map::new(rows, cols).unwrap(),
            Cell::new(rows as i64 - 1, cols as i64 - 1),
        );
        for outside in [false, true] {
            let goals = if outside {
                vec![]
            } else {
                vec![Cell::new(0, 0)]
            };
            let question = Question {
                starts: vec![start],
                goals,
                outside,
                ..Question::default()
            };
            let replay = replay(&map, &question);
            let (width, pixels) = png_pixels(&bytes(|output| still::write_png(&replay, output)));
            let route = pixels.chunks(3).filter(|pixel| *pixel == RUNNER).count();
            assert!(
                width < 1200
                    && route
                        > if outside || rows * cols == 1 {
                            50
                        } else {
                            1500
                        },
                "{rows} x {cols}: {route}"
            );
            assert!(terminal::plain(&replay).lines().count() < 110);
            assert!(bytes(|output| page::write(&replay, output)).len() < 4 << 20);
            if rows == 1 {
                assert!(gif_frames(&bytes(|output| still::write_gif(&replay, output))).len() <= 60);
            }
        }
    }
}

#[test]
fn a_heat_map_has_a_square_for_each_cell() {
    let (map, question) = read("S.#.\n");
    let field = Searcher::new()
        .field(&map, &question.query(), FieldKind::Moves)
        .unwrap();
    let (width, indices) = png_pixels(&bytes(|output| heat::write(&map, &field, output).map(drop)));
    assert_eq!(
        (width, [0, 200, 400, 600].map(|x| indices[x])),
        (800, [0, 253, 254, 255])
    );
}
