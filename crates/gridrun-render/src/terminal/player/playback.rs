//! Which frame is shown, and when the next is due.

use std::time::{Duration, Instant};

use crate::Replay;

const MOST_FRAMES: u64 = 300;
const DURATION: Duration = Duration::from_secs(10);
const SLOWEST_FRAME: Duration = Duration::from_millis(400);

pub struct Playback {
    /// Each frame's time.
    times: Vec<f64>,
    frame: usize,
    pace: Duration,
    /// `None` while paused, and at the end.
    next_due: Option<Instant>,
}

/// All that the user can see of a playback.
#[derive(Clone, Copy, PartialEq)]
pub struct PlaybackStatus {
    pub time: f64,
    pub is_playing: bool,
}

impl Playback {
    pub fn start(replay: &Replay<'_>) -> Self {
        let times = replay.clock.frame_times(MOST_FRAMES);
        let mut playback = Self {
            pace: SLOWEST_FRAME.min(DURATION / times.len() as u32),
            times,
            frame: 0,
            next_due: None,
        };
        playback.play_from(0);
        playback
    }

    pub fn status(&self) -> PlaybackStatus {
        PlaybackStatus {
            time: self.times[self.frame],
            is_playing: self.next_due.is_some(),
        }
    }

    pub fn time_to_next_frame(&self) -> Option<Duration> {
        let due = self.next_due?;
        Some(due.saturating_duration_since(Instant::now()))
    }

    pub fn advance_if_due(&mut self) {
        if self.time_to_next_frame() == Some(Duration::ZERO) {
            self.play_from(self.frame + 1);
        }
    }

    /// At the end, it plays again from the start.
    pub fn play_or_pause(&mut self) {
        if self.next_due.is_some() {
            self.pause_at(self.frame);
        } else if self.frame == self.last_frame() {
            self.play_from(0);
        } else {
            self.play_from(self.frame);
        }
    }

    pub fn step_forward(&mut self) {
        self.pause_at(self.last_frame().min(self.frame + 1));
    }

    pub fn step_back(&mut self) {
        self.pause_at(self.frame.saturating_sub(1));
    }

    pub fn jump_to_start(&mut self) {
        self.pause_at(0);
    }

    pub fn jump_to_end(&mut self) {
        self.pause_at(self.last_frame());
    }

    fn play_from(&mut self, frame: usize) {
        self.pause_at(frame);
        if frame < self.last_frame() {
            self.next_due = Some(Instant::now() + self.pace);
        }
    }

    fn pause_at(&mut self, frame: usize) {
        self.frame = frame;
        self.next_due = None;
    }

    fn last_frame(&self) -> usize {
        self.times.len() - 1
    }
}
