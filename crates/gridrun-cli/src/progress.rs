use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// A bar on a terminal's standard error, which appears once the work has proved to be long.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}")
            .expect("the template is valid");
        Self(ProgressBar::hidden().with_style(style.progress_chars("= ")))
    }

    pub fn show(&self, label: &'static str, done: usize, all: usize) {
        if self.0.elapsed() < QUIET_TIME {
            return;
        }
        self.0.update(|state| {
            state.set_len(all as u64);
            state.set_pos(done as u64);
        });
        self.0.set_message(label);
        if self.0.is_hidden() {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
