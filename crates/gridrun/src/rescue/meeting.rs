//! Up to three terminals. A best tree is then three shortest ways that meet in one cell.

use super::ball::Ball;
use super::{Choice, Terminal, meeting_place};
use crate::bits::Scratch;
use crate::error::Result;
use crate::memory::MemoryLimit;
use crate::search::zero_one_bfs::FloorPlan;
use crate::threads::Threads;
use crate::unstable::Search;

/// Smaller maps are done before a thread has started.
const CELLS_FOR_THREADS: usize = 1 << 18;

pub fn of_two(
    scratch: &mut Scratch,
    floor_plan: FloorPlan<'_>,
    from: Terminal<'_>,
    to: Terminal<'_>,
    trace: bool,
) -> Result<Option<Choice>> {
    scratch.searches.add(Search::MeetingOfTwo);
    let Some(ball) = Ball::new(scratch, floor_plan, from, &[to], trace)? else {
        return Ok(None);
    };
    let (opened, arrival) = (ball.radius, ball.arrival);
    let doors = if trace {
        ball.doors_to(arrival)?
    } else {
        Vec::new()
    };
    Ok(Some(Choice { opened, doors }))
}

/// The exits, if they are a terminal, come last.
pub fn of_three(
    scratches: &mut [Scratch; 3],
    threads: Threads,
    floor_plan: FloorPlan<'_>,
    terminals: [Terminal<'_>; 3],
    trace: bool,
) -> Result<Option<Choice>> {
    scratches[0].searches.add(Search::MeetingOfThree);
    let threads = threads.only_if(floor_plan.layout.cells() >= CELLS_FOR_THREADS);
    // Three threads share two cores more evenly than two threads share three balls.
    let threads = Threads(3).only_if(threads.count() > 1);
    let balls = threads.map(scratches.iter_mut().enumerate(), |(index, scratch)| {
        let others = [terminals[(index + 1) % 3], terminals[(index + 2) % 3]];
        Ball::new(scratch, floor_plan, terminals[index], &others, trace)
    });
    let Some(mut balls) = balls.into_iter().collect::<Result<Option<Vec<_>>>>()? else {
        return Ok(None);
    };
    // Two people may also leave by ways that never meet.
    let can_leave_apart = balls[0].reaches_exits && balls[1].reaches_exits;
    let apart = can_leave_apart.then(|| balls[0].radius + balls[1].radius);
    let place = meeting_place::best(&mut balls, threads, floor_plan, apart.unwrap_or(u32::MAX))?;
    let Some(opened) = place.map(|place| place.opened).or(apart) else {
        return Ok(None);
    };
    if !trace {
        return Ok(Some(Choice {
            opened,
            doors: Vec::new(),
        }));
    }
    if place.is_none() {
        // The exits need no way of their own.
        balls.pop();
    }
    let branches = threads.map(balls.into_iter(), |ball| {
        let end = place.map_or(ball.arrival, |place| place.cell);
        ball.doors_to(end)
    });
    let mut doors = Vec::new();
    for branch in branches {
        MemoryLimit::NONE.extend(&mut doors, branch?)?;
    }
    doors.sort_unstable();
    doors.dedup();
    Ok(Some(Choice { opened, doors }))
}
