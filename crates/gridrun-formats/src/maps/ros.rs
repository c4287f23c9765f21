//! A ROS occupancy map: a YAML file that names an image.

use std::path::Path;

use gridrun::Map;
use yaml_rust2::Event;
use yaml_rust2::parser::Parser;
use yaml_rust2::scanner::Marker;

use super::image;
use super::pixels::Pixel;
use crate::error::{Place, ReadError, Result};
use crate::{Input, decode};

/// The settings that decide which cells are walls. All others are ignored.
const KEYS: [&str; 4] = ["image", "free_thresh", "negate", "mode"];

pub fn read(input: &mut Input<'_>, folder: &Path) -> Result<Map> {
    let text = decode(input.rest()?);
    let settings = Settings::parse(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
    let image = settings.required("image", "a file name", |name| Some(name.to_owned()))?;
    let most_free = settings.required("free_thresh", "a number from 0 to 1", fraction)?;
    let negate = settings.optional("negate", "0, 1, false or true", boolean)?;
    // These two modes have the same free cells, so the mode is only checked.
    settings.optional("mode", "`trinary` or `scale`", |mode| {
        matches!(mode.to_lowercase().as_str(), "trinary" | "scale").then_some(())
    })?;
    let is_wall = |pixel: Pixel| occupancy(pixel, negate.unwrap_or(false)) > most_free;
    let path = folder.join(image);
    let map = Input::open(&path).and_then(|mut input| image::read(&mut input, &is_wall));
    map.map_err(|mut error| {
        error.message = format!("its image {}: {}", path.display(), error.message);
        error
    })
}

/// From 0 to 1. Black is occupied, unless the image is negated.
fn occupancy(pixel: Pixel, is_negated: bool) -> f64 {
    let light: u32 = pixel.channels.iter().sum();
    let most_light = pixel.white * pixel.channels.len() as u32;
    let occupied = if is_negated {
        light
    } else {
        most_light - light
    };
    f64::from(occupied) / f64::from(most_light)
}

fn fraction(text: &str) -> Option<f64> {
    let value = text.parse().ok()?;
    (0.0..=1.0).contains(&value).then_some(value)
}

fn boolean(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "0" | "false" => Some(false),
        "1" | "true" => Some(true),
        _ => None,
    }
}

struct Setting {
    key: String,
    value: String,
    place: Place,
}

/// The top level's plain values.
struct Settings(Vec<Setting>);

impl Settings {
    /// Reading events, and not a tree, leaves aliases unexpanded.
    fn parse(text: &str) -> Result<Self> {
        let mut settings = Self(Vec::new());
        let mut parser = Parser::new_from_str(text);
        let mut depth = 0;
        // A key of the top level whose value is still to come.
        let mut open_key = None;
        loop {
            let (event, marker) = parser.next_token().map_err(|error| {
                ReadError::new(format!("not valid YAML: {}", error.info()))
                    .at(place_of(text, error.marker()))
            })?;
            match event {
                Event::StreamEnd => return Ok(settings),
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    open_key = None;
                }
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                Event::Alias(_) => open_key = None,
                Event::Scalar(value, ..) if depth == 1 => match open_key.take() {
                    None => open_key = Some(value),
                    Some(key) if KEYS.contains(&key.as_str()) => {
                        let place = place_of(text, &marker);
                        settings.add(Setting { key, value, place })?;
                    }
                    Some(_) => (),
                },
                _ => (),
            }
        }
    }

    fn add(&mut self, setting: Setting) -> Result<()> {
        if self.get(&setting.key).is_some() {
            let error = ReadError::new(format!("`{}` is given twice", setting.key));
            return Err(error.at(setting.place));
        }
        self.0.push(setting);
        Ok(())
    }

    fn get(&self, key: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key == key)
    }

    fn optional<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(setting) = self.get(key) else {
            return Ok(None);
        };
        let Some(value) = parse(&setting.value) else {
            let error = ReadError::new(format!("`{key}` must be {expected}"));
            return Err(error.at(setting.place.clone()));
        };
        Ok(Some(value))
    }

    fn required<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.optional(key, expected, parse)?
            .ok_or_else(|| ReadError::new(format!("a ROS map needs `{key}`: {expected}")))
    }
}

fn place_of(text: &str, marker: &Marker) -> Place {
    let line = text.lines().nth(marker.line().saturating_sub(1));
    Place::new(marker.line(), line.unwrap_or(""), marker.col())
}
