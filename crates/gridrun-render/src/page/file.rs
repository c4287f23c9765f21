//! The viewer and one scene in an HTML file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::scene::Scene;
use super::theme::colour_variables;
use crate::Replay;
use crate::markup::escaped;

/// Each slot's name stands between two delimiters.
const TEMPLATE: &str = include_str!("page.html");
const DELIMITER: &str = "@@";
const STYLE: &str = concat!(include_str!("viewer/viewer.css"), include_str!("page.css"));
/// Higher levels take several times as long on a field, and gain little.
const COMPRESSION_LEVEL: u8 = 3;

/// Each module's specifier and source.
macro_rules! modules {
    ($($name:literal),* $(,)?) => {
        [$((concat!("#viewer/", $name, ".js"), include_str!(concat!("viewer/", $name, ".js")))),*]
    };
}

const MODULES: &[(&str, &str)] = &modules![
    "camera", "colours", "controls", "cursor", "describe", "dom", "gestures", "ground", "icons",
    "keyboard", "legend", "notes", "numbers", "overview", "painter", "playback", "ramps", "routes",
    "scene", "signs", "viewer", "words",
];

/// Writes the page, with the [`Scene`] of the replay.
pub fn write(replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    write_with(&import_map(), replay, output)
}

/// As [`write()`], for a host that has the viewer's modules as an import map, and so need not hold
/// their source twice.
pub fn write_with(imports: &str, replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
    let scene = Scene::new(replay);
    // One pass over the template, so that no inserted text is ever taken for a slot.
    let mut parts = TEMPLATE.split(DELIMITER);
    while let Some(fixed) = parts.next() {
        output.write_all(fixed.as_bytes())?;
        if let Some(slot) = parts.next() {
            output.write_all(content_of(slot, replay, &scene, imports).as_bytes())?;
        }
    }
    Ok(())
}

fn content_of(slot: &str, replay: &Replay<'_>, scene: &Scene, imports: &str) -> String {
    match slot {
        "language" => replay.locale.pick("en", "ko").to_owned(),
        "title" => escaped(&replay.title),
        "caption" => escaped(replay.caption.in_locale(replay.locale)),
        "style" => colour_variables() + STYLE,
        // With no `<`, nothing in it can end its element.
        "data" => scene.json.replace('<', r"\u003c"),
        "bytes" => BASE64_STANDARD.encode(compress_to_vec_zlib(&scene.bytes, COMPRESSION_LEVEL)),
        "imports" => imports.to_owned(),
        "script" => include_str!("page.js").to_owned(),
        _ => unreachable!("the template has no slot `{slot}`"),
    }
}

/// Lets the modules import each other with no file to load, and so needs no bundler.
fn import_map() -> String {
    let mut imports = BTreeMap::new();
    for (specifier, source) in MODULES {
        let source = BASE64_STANDARD.encode(source);
        imports.insert(specifier, format!("data:text/javascript;base64,{source}"));
    }
    serde_json::json!({ "imports": imports }).to_string()
}
