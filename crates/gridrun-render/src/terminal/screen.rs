//! The terminal's modes, which are put back on every kind of exit.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crossterm::{cursor, execute, style, terminal};

pub struct Screen {
    /// The signal that came while the screen was held, or 0.
    signal: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl Screen {
    pub fn hold() -> io::Result<Self> {
        let screen = Self { signal: Arc::default(), is_released: Arc::default() };
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain([signal_hook::consts::SIGHUP]) {
            signal_hook::flag::register_usize(signal, Arc::clone(&screen.signal), signal as usize)?;
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&screen.is_released))?;
        }
        // A release build aborts on a panic, so no destructor would run.
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            earlier(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    pub fn is_signalled(&self) -> bool {
        self.signal.load(Ordering::SeqCst) != 0
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
        self.is_released.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        if let signal @ 1.. = self.signal.load(Ordering::SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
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
