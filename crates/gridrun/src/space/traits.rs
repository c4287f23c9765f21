use std::hash::Hash;

use super::time::Time;

/// Rules of your own, for [`Searcher::search`](crate::Searcher::search): states, and the steps
/// between them with their times of arrival.
///
/// The answer is exact as long as no step arrives before it sets out, and being in a state sooner
/// is never worse. Where it would be, as with a gate that opens later, put the difference into the state.
///
/// ```
/// use gridrun::{Searcher, Space, Steps};
///
/// /// From 5 to 17, by adding 1, taking 1 away or doubling.
/// struct HideAndSeek;
///
/// impl Space for HideAndSeek {
///     type State = u32;
///     type Time = u32;
///
///     fn starts(&self, steps: &mut impl Steps<Self>) {
///         steps.add(5, 0);
///     }
///
///     fn steps(&self, place: u32, time: u32, steps: &mut impl Steps<Self>) {
///         for next in [place + 1, place.saturating_sub(1), 2 * place] {
///             steps.add(next, time + 1);
///         }
///     }
///
///     fn is_goal(&self, place: u32) -> bool {
///         place == 17
///     }
/// }
///
/// let path = Searcher::new().search(&HideAndSeek)?.expect("there is a way");
/// assert_eq!(path.time(), 4);
/// # Ok::<(), gridrun::Error>(())
/// ```
pub trait Space {
    /// All that decides which steps come next: a cell, and perhaps a heading or what is carried.
    type State: Copy + Eq + Hash;
    /// What is minimised.
    type Time: Time;

    /// Adds each state in which a path may begin, with its time.
    fn starts(&self, steps: &mut impl Steps<Self>);

    /// Adds each state that one step leads to from `state`, for one who is there at `time`.
    fn steps(&self, state: Self::State, time: Self::Time, steps: &mut impl Steps<Self>);

    /// Whether a path may end here.
    fn is_goal(&self, state: Self::State) -> bool;

    /// What ending at this goal adds to the time, in choosing among goals. The default is 0.
    fn price(&self, _goal: Self::State) -> Self::Time {
        Self::Time::default()
    }

    /// At most the time, with the price, that is left from here. The nearer it comes to that, the
    /// fewer states are searched. The default is 0, which is too much only where a price is negative.
    fn estimate(&self, _state: Self::State) -> Self::Time {
        Self::Time::default()
    }

    /// The most tolls that a path may pay: see [`Steps::add_with_tolls`]. The default is no limit.
    fn budget(&self) -> u32 {
        u32::MAX
    }

    /// With `Some`, [`Space::index`] numbers the states below this, and a table of 8 bytes for each
    /// replaces a hash map, which is several times as fast. The default is `None`.
    fn state_count(&self) -> Option<usize> {
        None
    }

    /// A number of the state's own, below [`Space::state_count`]. It is needed only with that.
    fn index(&self, _state: Self::State) -> usize {
        usize::MAX
    }
}

/// Takes the starts or the steps of a [`Space`].
pub trait Steps<S: Space + ?Sized> {
    /// One can be in `state` at `time`.
    #[inline(always)]
    fn add(&mut self, state: S::State, time: S::Time) {
        self.add_with_tolls(state, time, 0);
    }

    /// As [`Steps::add`], for a step that uses up so much of [`Space::budget`], as a door does or one
    /// of a few jumps. That takes far fewer states than a count in each would.
    fn add_with_tolls(&mut self, state: S::State, time: S::Time, tolls: u32);

    /// Whether a way is already known to be in `state` by `time`, with no more tolls than were paid
    /// before this step. A space may then leave out steps that this way makes needless.
    fn is_reached(&self, state: S::State, time: S::Time) -> bool;
}

/// The quickest way through a [`Space`].
#[derive(Clone, Debug, PartialEq)]
pub struct Path<State, Time> {
    pub(crate) stops: Vec<(State, Time)>,
}

impl<State: Copy, Time: Copy> Path<State, Time> {
    /// Each state from a start to a goal, with the time of arrival there.
    pub fn stops(&self) -> &[(State, Time)] {
        &self.stops
    }

    /// The time of arrival at the goal, without its price.
    pub fn time(&self) -> Time {
        self.stops[self.stops.len() - 1].1
    }
}
