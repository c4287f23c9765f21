//! A ROS occupancy map: a YAML file that names an image.

use std::path::Path;

use gridrun::Map;
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, ScanError};

use super::image::{self, Pixel};
use crate::error::{Place, ReadError, Result};
use crate::{Input, decode};

pub fn read(input: &mut Input<'_>, folder: &Path) -> Result<Map> {
    let text = decode(input.rest()?)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let settings = Settings::parse(&text)?;
    let image = settings.required("image", "a file name", |name| Some(name.to_owned()))?;
    let threshold = |text: &str| {
        text.parse::<f64>()
            .ok()
            .filter(|value| (0.0..=1.0).contains(value))
    };
    let free = settings.required("free_thresh", "a number from 0 to 1", threshold)?;
    let negate = settings.optional("negate", "0, 1, false or true", |text| {
        match text.to_lowercase().as_str() {
            "0" | "false" => Some(false),
            "1" | "true" => Some(true),
            _ => None,
        }
    })?;
    settings.optional("mode", "`trinary` or `scale`", |mode| {
        ["trinary", "scale"]
            .contains(&mode.to_lowercase().as_str())
            .then_some(())
    })?;
    let is_wall = |Pixel { channels, white }: Pixel| {
        let (grey, white) = (channels.iter().sum::<u32>(), 3 * white);
        f64::from(if negate == Some(true) {
            grey
        } else {
            white - grey
        }) / f64::from(white)
            > free
    };
    let path = folder.join(image);
    Input::open(&path)
        .and_then(|mut input| image::read(&mut input, &is_wall))
        .map_err(|error| ReadError {
            message: format!("its image {}: {}", path.display(), error.message),
            ..error
        })
}

/// The top level's plain values. Reading events, and not a tree, leaves aliases unexpanded.
struct Settings(Vec<(String, String, Place)>);

impl Settings {
    fn parse(text: &str) -> Result<Self> {
        let place = |line: usize, col: usize| {
            Place::new(
                line,
                text.lines().nth(line.saturating_sub(1)).unwrap_or(""),
                col,
            )
        };
        let invalid = |error: ScanError| {
            ReadError::new(format!("not valid YAML: {}", error.info()))
                .at(place(error.marker().line(), error.marker().col()))
        };
        let (mut parser, mut depth, mut key, mut entries) =
            (Parser::new_from_str(text), 0, None, Vec::new());
        loop {
            match parser.next_token().map_err(invalid)? {
                (Event::StreamEnd, _) => return Ok(Self(entries)),
                (Event::MappingStart(..) | Event::SequenceStart(..), _) => {
                    (depth, key) = (depth + 1, None)
                }
                (Event::MappingEnd | Event::SequenceEnd, _) => depth -= 1,
                (Event::Alias(_), _) => key = None,
                (Event::Scalar(value, ..), mark) if depth == 1 => match key.take() {
                    None => key = Some(value),
                    Some(key)
                        if ["image", "free_thresh", "negate", "mode"].contains(&key.as_str()) =>
                    {
                        let place = place(mark.line(), mark.col());
                        if entries.iter().any(|(earlier, ..)| *earlier == key) {
                            return Err(ReadError::new(format!("`{key}` is given twice")).at(place));
                        }
                        entries.push((key, value, place));
                    }
                    Some(_) => (),
                },
                _ => (),
            }
        }
    }

    fn optional<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let parse = |(_, value, place): &(String, String, Place)| {
            parse(value).ok_or_else(|| {
                ReadError::new(format!("`{key}` must be {expected}")).at(place.clone())
            })
        };
        self.0
            .iter()
            .find(|entry| entry.0 == key)
            .map(parse)
            .transpose()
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
