//! The text round the board, set in one column from the top down.

use crate::colours;
use crate::graphics::{CHARACTER_WIDTH, Point, Primitive, icons, text_width};
use crate::key::KeyEntry;

/// The gap below each paragraph's line, and below the key.
const LEADING: f32 = 2.0;

const KEY_ICON_SIDE: f32 = 22.0;
const KEY_LINE_HEIGHT: f32 = 30.0;
/// From an icon's left edge to its label.
const KEY_LABEL_INDENT: f32 = 30.0;
const KEY_ENTRY_GAP: f32 = 22.0;

pub struct TextColumn {
    pub primitives: Vec<Primitive>,
    /// Where the next line begins.
    pub y: f32,
    left: f32,
    width: f32,
}

impl TextColumn {
    pub fn new([left, top]: Point, width: f32) -> Self {
        Self {
            primitives: Vec::new(),
            y: top,
            left,
            width,
        }
    }

    /// ASCII text, broken at spaces.
    pub fn add_paragraph(&mut self, text: &str, height: f32) {
        let most_characters = (self.width / (height * CHARACTER_WIDTH)) as usize;
        let mut rest = text;
        while !rest.is_empty() {
            let end = line_end(rest, most_characters);
            self.add_text(&rest[..end], [self.left, self.y], height);
            self.y += height + LEADING;
            rest = rest[end..].trim_start();
        }
    }

    pub fn add_key(&mut self, entries: Vec<KeyEntry>, text_height: f32) {
        let mut x = self.left;
        for KeyEntry { symbol, label } in entries {
            let entry_width = KEY_LABEL_INDENT + text_width(&label, text_height);
            if x + entry_width > self.left + self.width {
                x = self.left;
                self.y += KEY_LINE_HEIGHT;
            }
            let middle = self.y + KEY_ICON_SIDE / 2.0;
            let icon = icons::sample(symbol, [x + KEY_ICON_SIDE / 2.0, middle], KEY_ICON_SIDE);
            self.primitives.extend(icon);
            let label_top_left = [x + KEY_LABEL_INDENT, middle - text_height / 2.0];
            self.add_text(&label, label_top_left, text_height);
            x += entry_width + KEY_ENTRY_GAP;
        }
        self.y += KEY_LINE_HEIGHT + LEADING;
    }

    fn add_text(&mut self, text: &str, top_left: Point, height: f32) {
        let text = Primitive::text(text.to_owned(), top_left, height, colours::TEXT);
        self.primitives.push(text);
    }
}

fn line_end(text: &str, most_characters: usize) -> usize {
    if text.len() <= most_characters {
        return text.len();
    }
    let last_space = text[..=most_characters].rfind(' ');
    last_space.unwrap_or(most_characters)
}
