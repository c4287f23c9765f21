//! An answer that the page shows.

use std::io;

use gridrun::Map;
use gridrun_formats::{Locale, text};
use gridrun_questions::Answer;
use gridrun_render::page::{self, Scene};
use gridrun_render::{Replay, still};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Result;

/// A map with its answer.
#[wasm_bindgen]
pub struct Shown {
    map: Map,
    answer: Answer,
    title: String,
    report: String,
}

/// What the viewer takes.
#[wasm_bindgen(getter_with_clone)]
pub struct SceneParts {
    /// All but the arrays.
    pub json: String,
    /// The arrays.
    pub bytes: Vec<u8>,
}

impl Shown {
    pub(crate) fn new(map: Map, answer: Answer, title: &str, report: String) -> Self {
        Self {
            map,
            answer,
            title: title.to_owned(),
            report,
        }
    }

    fn replay(&self) -> Replay<'_> {
        Replay::new(&self.map, &self.answer, &self.title)
    }
}

#[wasm_bindgen]
impl Shown {
    /// The JSON of what stands beside the picture.
    pub fn report(&self) -> String {
        self.report.clone()
    }

    /// For the viewer.
    pub fn scene(&self) -> SceneParts {
        let Scene { json, bytes } = Scene::new(&self.replay());
        SceneParts { json, bytes }
    }

    /// The page that the command writes. The import map of its viewer stays out of the first load.
    pub fn html(&self, is_korean: bool, imports: &str) -> Result<Vec<u8>> {
        let locale = if is_korean {
            Locale::Korean
        } else {
            Locale::English
        };
        written(|file| page::write_with(imports, &self.replay().in_locale(locale), file))
    }

    /// The picture that the command writes. A browser can make pixels of it, so the code and the
    /// font for that stay out of the first load.
    pub fn svg(&self) -> Result<Vec<u8>> {
        written(|file| still::write_svg(&self.replay(), file))
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    write(&mut file).map_err(|error| {
        text!(
            "The picture could not be made: {error}.",
            "그림을 만들지 못했습니다: {error}"
        )
    })?;
    Ok(file)
}
