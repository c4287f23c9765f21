//! One frame on the terminal: the caption, the board, the status line and the key.

use std::io::{self, Write};

use crossterm::style::{Color, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};
use gridrun_formats::text;

use super::playback::PlaybackStatus;
use crate::Replay;
use crate::board::Board;
use crate::terminal::characters::StyledChar;
use crate::terminal::key;
use crate::terminal::text_board::{self, Moment};

/// Columns and lines, for a terminal that does not tell its own.
const USUAL_SIZE: (usize, usize) = (80, 24);
/// The lines that are kept free for all but the board.
const TEXT_LINES: usize = 6;
/// The caption, the status line, the line above that, and the one that the cursor ends on.
const LINES_BESIDE_KEY: usize = 4;
/// The key needs more for costs and deadlines.
const COST_KEY_LINES: usize = 2;

/// The board that fits the terminal at its present size.
pub struct Viewport<'a> {
    board: Board<'a>,
    width: usize,
    height: usize,
    has_colour: bool,
}

impl<'a> Viewport<'a> {
    pub fn new(replay: &'a Replay<'a>, has_colour: bool) -> Self {
        let (width, height) = match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => (width.into(), height.into()),
            _ => USUAL_SIZE,
        };
        let both_margins = 2 * usize::from(replay.question.has_outside());
        let map_size = (replay.map.rows(), replay.map.cols());
        let text_lines = TEXT_LINES
            + if replay.counts_cost {
                COST_KEY_LINES
            } else {
                0
            };
        let fit = |text_lines: usize| {
            Board::new(replay, |rows, cols| {
                let (more_cols, more_lines) = match (rows, cols) == map_size {
                    true => text_board::room_for_barriers(&replay.signs, cols + both_margins),
                    false => (0, 0),
                };
                rows + both_margins + more_lines + text_lines <= height
                    && cols + both_margins + more_cols <= width
            })
        };
        let mut board = fit(text_lines);
        let needed_lines = LINES_BESIDE_KEY + key::lines(&board, width, None).len();
        // The board keeps half of a small window, and the key is cut short.
        let granted_lines = needed_lines.min(height / 2);
        if granted_lines > text_lines {
            board = fit(granted_lines);
        }
        Self {
            board,
            width,
            height,
            has_colour,
        }
    }

    pub fn draw(&self, status: PlaybackStatus) -> io::Result<()> {
        // The frame is written at once, so that it does not flicker.
        let mut frame = Vec::new();
        queue!(frame, cursor::MoveTo(0, 0))?;
        let replay = self.board.replay;
        write_line(&mut frame, replay.caption.in_locale(replay.locale))?;
        let moment = Moment {
            time: status.time,
            is_animated: true,
        };
        let is_spaced = 2 * (self.board.cols + 2 * self.board.margin()) <= self.width;
        let rows = text_board::draw(&self.board, moment, is_spaced);
        for row in &rows {
            self.write_row(&mut frame, row)?;
        }
        self.set_colour(&mut frame, None)?;
        end_line(&mut frame)?;
        write_line(&mut frame, &self.status_line(status))?;
        // With every symbol, so that the key stays the same from frame to frame.
        let key = key::lines(&self.board, self.width, None);
        // Its last line may be the window's.
        let room = (self.height + 1).saturating_sub(rows.len() + LINES_BESIDE_KEY);
        for line in key.iter().take(room) {
            write_line(&mut frame, line)?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;

        let mut stdout = io::stdout();
        stdout.write_all(&frame)?;
        stdout.flush()
    }

    fn status_line(&self, status: PlaybackStatus) -> String {
        let replay = self.board.replay;
        let head = StyledChar::head(0, replay).character;
        let counter = replay.clock.counter(status.time);
        let action = match status.is_playing {
            true => text!("pause", "정지"),
            false => text!("play ", "재생"),
        };
        let line = text!(
            "{head} {counter}   space {action}   left/right step   q quit",
            "{head} {counter}   스페이스 {action}   좌우 화살표 한 걸음   q 끝내기",
            counter,
            action
        );
        line.in_locale(replay.locale).to_owned()
    }

    fn write_row(&self, frame: &mut Vec<u8>, row: &[StyledChar]) -> io::Result<()> {
        for run in row.chunk_by(|a, b| a.colour == b.colour) {
            self.set_colour(frame, run[0].colour)?;
            for styled in run {
                write!(frame, "{}", styled.character)?;
            }
        }
        end_line(frame)
    }

    fn set_colour(&self, frame: &mut Vec<u8>, colour: Option<u8>) -> io::Result<()> {
        if !self.has_colour {
            return Ok(());
        }
        let colour = colour.map_or(Color::Reset, Color::AnsiValue);
        queue!(frame, SetForegroundColor(colour))
    }
}

fn write_line(frame: &mut Vec<u8>, text: &str) -> io::Result<()> {
    frame.extend_from_slice(text.as_bytes());
    end_line(frame)
}

/// Wipes what the last frame left in the rest of the line.
fn end_line(frame: &mut Vec<u8>) -> io::Result<()> {
    queue!(frame, Clear(ClearType::UntilNewLine))?;
    queue!(frame, cursor::MoveToNextLine(1))
}
