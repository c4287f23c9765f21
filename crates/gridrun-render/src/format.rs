use std::io::{self, Write};

use gridrun_questions::Detail;

use crate::{Replay, page, still};

/// A kind of file that a replay can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Format {
    Html,
    Svg,
    Png,
    Gif,
}

impl Format {
    /// Each one, by its extension.
    pub const NAMED: [(&'static str, Self); 4] = [
        ("html", Self::Html),
        ("svg", Self::Svg),
        ("png", Self::Png),
        ("gif", Self::Gif),
    ];

    /// How much of an answer it shows.
    pub fn detail(self) -> Detail {
        match self {
            Self::Html => Detail::Layers,
            _ => Detail::Picture,
        }
    }

    /// Draws the replay.
    pub fn write(self, replay: &Replay<'_>, output: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Html => page::write(replay, output),
            Self::Svg => still::write_svg(replay, output),
            Self::Png => still::write_png(replay, output),
            Self::Gif => still::write_gif(replay, output),
        }
    }
}
