//! An answered question, and its pictures.

use std::io::{self, Write};

use gridrun::{Map, Query, Searcher};
use gridrun_formats::{Input, Marks, maps};
use gridrun_questions::{Answer, Detail, Question, rescue_query, route_query};
use gridrun_render::{Replay, page, still, terminal};

/// Holds what markup must escape, and a character that XML forbids.
const TITLE: &str = "<a&b>\u{1}";

pub fn read_map(text: &str) -> (Map, Marks) {
    let mut input = Input::from_bytes(text.as_bytes()).unwrap();
    let file = maps::read(&mut input, &maps::Options::default()).unwrap();
    (file.map, file.marks)
}

pub struct Example {
    map: Map,
    answer: Answer,
}

impl Example {
    pub fn new(map: Map, question: Question) -> Self {
        let answer = question.answer(&mut Searcher::new(), &map, Detail::Layers);
        let answer = answer.unwrap();
        Self { map, answer }
    }

    /// A map that is still being drawn.
    pub fn unanswered(map: Map, question: Question) -> Self {
        let answer = Answer::blank(question);
        Self { map, answer }
    }

    /// A route between the marks of a text map.
    pub fn route(text: &str, rules: Query) -> Self {
        let (map, marks) = read_map(text);
        let query = route_query(rules, &marks, &[]);
        Self::new(map, Question::Route(query))
    }

    /// A rescue of the starts of a text map.
    pub fn rescue(text: &str) -> Self {
        let (map, marks) = read_map(text);
        let query = rescue_query(&marks, &[]).unwrap();
        Self::new(map, Question::Rescue(query))
    }

    pub fn calling_keys(mut self, keys: &str, locks: &str) -> Self {
        self.answer.key_names.keys = keys.chars().collect();
        self.answer.key_names.locks = locks.chars().collect();
        self
    }

    pub fn text(&self) -> String {
        terminal::plain(&self.replay())
    }

    pub fn page(&self) -> String {
        String::from_utf8(self.bytes(page::write)).unwrap()
    }

    pub fn scene(&self) -> page::Scene {
        page::Scene::new(&self.replay())
    }

    /// What the viewer is told.
    pub fn page_data(&self) -> serde_json::Value {
        serde_json::from_str(&self.scene().json).unwrap()
    }

    pub fn svg(&self) -> String {
        String::from_utf8(self.bytes(still::write_svg)).unwrap()
    }

    pub fn png(&self) -> Vec<u8> {
        self.bytes(still::write_png)
    }

    pub fn gif(&self) -> Vec<u8> {
        self.bytes(still::write_gif)
    }

    fn replay(&self) -> Replay<'_> {
        Replay::new(&self.map, &self.answer, TITLE)
    }

    fn bytes(&self, write: fn(&Replay<'_>, &mut dyn Write) -> io::Result<()>) -> Vec<u8> {
        let mut bytes = Vec::new();
        write(&self.replay(), &mut bytes).unwrap();
        bytes
    }
}
