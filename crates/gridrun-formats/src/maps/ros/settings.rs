//! The top level of a ROS map's YAML file.

use yaml_rust2::Event;
use yaml_rust2::parser::Parser;
use yaml_rust2::scanner::Marker;

use crate::error::{Place, ReadError, Result};

/// The settings that are read. All others are ignored.
const KEYS: [&str; 7] = [
    "image",
    "mode",
    "negate",
    "free_thresh",
    "occupied_thresh",
    "resolution",
    "origin",
];

enum Value {
    Plain(String),
    List(Vec<String>),
}

struct Setting {
    key: String,
    value: Value,
    marker: Marker,
}

/// A setting is checked only when it is asked for, so a fault in one that is not needed is harmless.
pub struct Settings {
    text: String,
    settings: Vec<Setting>,
}

impl Settings {
    /// Reading events, and not a tree, leaves aliases unexpanded.
    pub fn parse(text: &str) -> Result<Self> {
        let mut settings = Vec::new();
        let mut parser = Parser::new_from_str(text);
        let mut depth = 0;
        // A key of the top level whose value is still to come, or to end.
        let mut open_key: Option<String> = None;
        let mut items = Vec::new();
        let mut start = None;
        loop {
            let (event, marker) = parser.next_token().map_err(|error| {
                ReadError::new(format!("not valid YAML: {}", error.info()))
                    .at(place_of(text, error.marker()))
            })?;
            let value = match event {
                Event::StreamEnd => break,
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    let is_list = depth == 2 && matches!(event, Event::SequenceStart(..));
                    open_key = open_key.filter(|_| is_list);
                    start = Some(marker);
                    items.clear();
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => {
                    depth -= 1;
                    Value::List(std::mem::take(&mut items))
                }
                Event::Scalar(item, ..) if depth > 1 => {
                    items.push(item);
                    continue;
                }
                Event::Scalar(key, ..) if open_key.is_none() => {
                    open_key = Some(key);
                    continue;
                }
                Event::Scalar(value, ..) => {
                    start = None;
                    Value::Plain(value)
                }
                _ => {
                    open_key = None;
                    continue;
                }
            };
            if let Some(key) = open_key.take().filter(|key| KEYS.contains(&key.as_str())) {
                let marker = start.unwrap_or(marker);
                settings.push(Setting { key, value, marker });
            }
        }
        let text = text.to_owned();
        Ok(Self { text, settings })
    }

    pub fn optional<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(key, expected, |value| match value {
            Value::Plain(text) => parse(text),
            Value::List(_) => None,
        })
    }

    pub fn required<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.optional(key, expected, parse)?
            .ok_or_else(|| missing(key, expected))
    }

    pub fn required_list<T, const N: usize>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<[T; N]> {
        let list = self.get(key, expected, |value| {
            let Value::List(items) = value else {
                return None;
            };
            let items: Vec<T> = items
                .iter()
                .map(|item| parse(item))
                .collect::<Option<_>>()?;
            items.try_into().ok()
        });
        list?.ok_or_else(|| missing(key, expected))
    }

    fn get<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let fault = |setting: &Setting, fault: &str| {
            ReadError::new(format!("`{key}` {fault}")).at(place_of(&self.text, &setting.marker))
        };
        let mut found = self.settings.iter().filter(|setting| setting.key == key);
        let Some(setting) = found.next() else {
            return Ok(None);
        };
        if let Some(second) = found.next() {
            return Err(fault(second, "is given twice"));
        }
        match parse(&setting.value) {
            None => Err(fault(setting, &format!("must be {expected}"))),
            value => Ok(value),
        }
    }
}

fn missing(key: &str, expected: &str) -> ReadError {
    ReadError::new(format!("a ROS map needs `{key}`: {expected}"))
}

fn place_of(text: &str, marker: &Marker) -> Place {
    let line = text.lines().nth(marker.line().saturating_sub(1));
    Place::new(marker.line(), line.unwrap_or(""), marker.col())
}
