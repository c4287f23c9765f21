use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{Color, Print, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::picture;
use super::screen::Screen;
use crate::Replay;
use crate::board::Board;

const MOST_FRAMES: u64 = 300;
const DURATION: Duration = Duration::from_secs(10);
const SLOWEST_FRAME: Duration = Duration::from_millis(400);
/// How long a signal may wait to be noticed.
const POLL: Duration = Duration::from_millis(50);
/// The lines round the board: caption, status and legend.
const TEXT_LINES: usize = 6;

/// Plays the replay on the terminal of standard output, until the user quits or `must_stop`.
pub fn play(replay: &Replay<'_>, colour: bool, must_stop: &dyn Fn() -> bool) -> io::Result<()> {
    let _screen = Screen::hold()?;
    let ticks = replay.frames(MOST_FRAMES);
    let (last, pace) = (
        ticks.len() - 1,
        (DURATION / ticks.len() as u32).min(SLOWEST_FRAME),
    );
    let (mut view, mut frame, mut is_playing) = (View::new(replay, colour), 0, true);
    let (mut due, mut drawn) = (Instant::now() + pace, None);
    while !must_stop() {
        is_playing &= frame < last;
        if drawn.replace((frame, is_playing)) != Some((frame, is_playing)) {
            view.draw(ticks[frame], is_playing)?;
        }
        let wait = if is_playing {
            due.saturating_duration_since(Instant::now()).min(POLL)
        } else {
            POLL
        };
        if !event::poll(wait)? {
            if is_playing && Instant::now() >= due {
                (frame, due) = (frame + 1, Instant::now() + pace);
            }
            continue;
        }
        match event::read()? {
            Event::Resize(..) => (view, drawn) = (View::new(replay, colour), None),
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                // `ㅂ` is what the Q key types in Korean.
                KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc | KeyCode::Enter => break,
                KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => break,
                KeyCode::Char(' ') => {
                    (frame, is_playing, due) = (
                        if frame == last { 0 } else { frame },
                        !is_playing,
                        Instant::now() + pace,
                    )
                }
                KeyCode::Right => (frame, is_playing) = (last.min(frame + 1), false),
                KeyCode::Left => (frame, is_playing) = (frame.saturating_sub(1), false),
                KeyCode::Home => (frame, is_playing) = (0, false),
                KeyCode::End => frame = last,
                _ => (),
            },
            _ => (),
        }
    }
    Ok(())
}

/// The board that fits the terminal at its present size.
struct View<'a> {
    board: Board<'a>,
    width: usize,
    colour: bool,
}

impl<'a> View<'a> {
    fn new(replay: &'a Replay<'a>, colour: bool) -> Self {
        let (width, height) = terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && size.1 > 0)
            .unwrap_or((80, 24));
        let (width, ring) = (
            usize::from(width),
            2 * usize::from(replay.question.has_outside()),
        );
        let board = Board::new(replay, |rows, cols| {
            rows + ring + TEXT_LINES <= height.into() && cols + ring <= width
        });
        Self {
            board,
            width,
            colour,
        }
    }

    fn draw(&self, tick: u64, is_playing: bool) -> io::Result<()> {
        let (replay, mut text) = (self.board.replay, Vec::new());
        let end_line = |text: &mut Vec<u8>| {
            queue!(
                text,
                Clear(ClearType::UntilNewLine),
                cursor::MoveToNextLine(1)
            )
        };
        queue!(text, cursor::MoveTo(0, 0), Print(&replay.caption))?;
        end_line(&mut text)?;
        for row in picture::glyphs(&self.board, tick, true) {
            let gap = if 2 * row.len() <= self.width { " " } else { "" };
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                self.set_colour(&mut text, run[0].1)?;
                run.iter()
                    .try_for_each(|glyph| write!(text, "{}{gap}", glyph.0))?;
            }
            end_line(&mut text)?;
        }
        self.set_colour(&mut text, None)?;
        let action = if is_playing { "pause" } else { "play " };
        let status = format!(
            "@ tick {tick} of {}   space {action}   left/right step   q quit",
            replay.last_tick
        );
        for line in [String::new(), status].into_iter().chain(picture::legend(
            &self.board,
            self.width,
            |_| true,
        )) {
            queue!(text, Print(line))?;
            end_line(&mut text)?;
        }
        queue!(text, Clear(ClearType::FromCursorDown))?;
        io::stdout()
            .write_all(&text)
            .and_then(|()| io::stdout().flush())
    }

    fn set_colour(&self, text: &mut Vec<u8>, colour: Option<Color>) -> io::Result<()> {
        if self.colour {
            queue!(text, SetForegroundColor(colour.unwrap_or(Color::Reset)))
        } else {
            Ok(())
        }
    }
}
