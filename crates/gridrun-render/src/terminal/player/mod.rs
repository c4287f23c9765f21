//! The animation on a terminal, and its keys.

mod full_screen;
mod playback;
mod viewport;

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::Replay;
use full_screen::FullScreen;
use playback::Playback;
use viewport::Viewport;

/// How long a signal may wait to be noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// What the Q key types in Korean.
const KOREAN_Q: char = 'ㅂ';

/// Plays the replay on the terminal of standard output, until the user quits or `must_stop`.
pub fn play(replay: &Replay<'_>, has_colour: bool, must_stop: &dyn Fn() -> bool) -> io::Result<()> {
    let _full_screen = FullScreen::enter()?;
    let mut viewport = Viewport::new(replay, has_colour);
    let mut playback = Playback::start(replay);
    let mut drawn = None;
    while !must_stop() {
        let status = playback.status();
        if drawn != Some(status) {
            viewport.draw(status)?;
            drawn = Some(status);
        }
        let wait = playback.time_to_next_frame().unwrap_or(LONGEST_WAIT);
        if !event::poll(wait.min(LONGEST_WAIT))? {
            playback.advance_if_due();
            continue;
        }
        match event::read()? {
            Event::Resize(..) => {
                viewport = Viewport::new(replay, has_colour);
                drawn = None;
            }
            Event::Key(key) if key.kind == KeyEventKind::Release => (),
            Event::Key(key) if quits(key) => break,
            Event::Key(key) => control(&mut playback, key.code),
            _ => (),
        }
    }
    Ok(())
}

fn quits(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('q' | 'Q' | KOREAN_Q) | KeyCode::Esc | KeyCode::Enter => true,
        KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
        _ => false,
    }
}

fn control(playback: &mut Playback, key: KeyCode) {
    match key {
        KeyCode::Char(' ') => playback.play_or_pause(),
        KeyCode::Right => playback.step_forward(),
        KeyCode::Left => playback.step_back(),
        KeyCode::Home => playback.jump_to_start(),
        KeyCode::End => playback.jump_to_end(),
        _ => (),
    }
}
