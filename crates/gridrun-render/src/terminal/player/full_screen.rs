//! The terminal's modes, which are put back on every kind of exit.

use std::io;

use crossterm::{cursor, execute, style, terminal};

/// A guard: while it lives, the terminal is in raw mode on its alternate screen.
pub struct FullScreen;

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        // A release build aborts on a panic, so no destructor would run.
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            earlier_hook(panic);
        }));
        terminal::enable_raw_mode()?;
        // From here on, an error drops the guard and so restores the terminal.
        let guard = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(guard)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
