/// The runner's time: its cost so far where cost is minimised, and else its moves.
#[derive(Clone, Copy)]
pub struct Clock {
    start_time: f64,
    /// Since the start time. That is kept apart, as adding a large one to a cost would round it.
    pub elapsed: f64,
    /// How far the end of the last wait may lie from the decimal that it stands for.
    slack: f64,
}

impl Clock {
    pub fn new(start_time: f64) -> Self {
        Self {
            start_time,
            elapsed: 0.0,
            slack: 0.0,
        }
    }

    pub fn now(self) -> f64 {
        self.start_time + self.elapsed
    }

    pub fn after(self, duration: f64) -> Self {
        let elapsed = self.elapsed + duration;
        Self { elapsed, ..self }
    }

    pub fn set_to(self, time: f64) -> Self {
        let elapsed = time - self.start_time;
        Self {
            elapsed,
            slack: last_digit(time),
            ..self
        }
    }

    /// Whether something that closes at `deadline` is still open.
    pub fn is_before(self, deadline: f64) -> bool {
        if deadline.is_infinite() {
            return deadline > 0.0;
        }
        // The searches call all within the doubt a tie. Half leaves room for their own rounding.
        self.elapsed < deadline - self.start_time - self.doubt(deadline) / 2.0
    }

    /// Whether something that opens at `time` is open. Here too the runner has the benefit of the doubt.
    pub fn has_reached(self, time: f64) -> bool {
        if time.is_infinite() {
            return time < 0.0;
        }
        self.elapsed >= time - self.start_time - 2.0 * self.doubt(time) - rounding(time)
    }

    /// Whether `time` is now, as nearly as sums are promised to be.
    pub fn shows(self, time: f64) -> bool {
        (time - self.now()).abs() <= self.elapsed * 1e-9 + rounding(self.now())
    }

    fn doubt(self, time: f64) -> f64 {
        let of_sum = ((time - self.start_time) * 1e-12).clamp(0.0, 1e-9);
        of_sum + last_digit(time) + last_digit(self.start_time) + self.slack
    }
}

/// How far a time may lie from the decimal that was written for it.
fn last_digit(time: f64) -> f64 {
    match time.fract() == 0.0 {
        true => 0.0,
        false => time.abs() * f64::EPSILON,
    }
}

/// What a step's time, and so the end of a wait, may lose by including the start time.
fn rounding(time: f64) -> f64 {
    2.0 * time.abs() * f64::EPSILON
}
