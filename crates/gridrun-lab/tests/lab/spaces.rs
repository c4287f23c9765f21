//! The general search over a user's own `Space` agrees with a textbook search.

use std::fmt::Debug;
use std::ops::Add;

use gridrun::{Searcher, Space, Steps, Time};
use gridrun_lab::Rng;

/// Whole numbers, which each kind of time holds exactly.
#[derive(Clone, Copy, Debug)]
struct Arc {
    to: usize,
    length: u32,
    tolls: u32,
    /// One may wait, and sets out only at a multiple of this.
    period: u32,
}

impl Arc {
    fn arrival(self, time: u32) -> u32 {
        time.next_multiple_of(self.period) + self.length
    }
}

#[derive(Clone, Debug)]
struct Graph {
    arcs: Vec<Vec<Arc>>,
    starts: Vec<(usize, u32)>,
    /// `None` for no goal.
    prices: Vec<Option<u32>>,
    budget: Option<u32>,
}

impl Graph {
    fn random(nodes: usize, rng: &mut Rng) -> Self {
        let lengths: &[u32] = rng.pick(&[&[1][..], &[0, 1], &[1, 2, 3, 9], &[0, 1, 70, 5000]]);
        let periods: &[u32] = rng.pick(&[&[1][..], &[1], &[1, 1, 4, 7]]);
        let (reach, tolled) = (rng.pick(&[4, 30, nodes]), rng.pick(&[0, 10, 50]));
        let arc = |from: usize, rng: &mut Rng| Arc {
            to: (from + nodes * reach + rng.below(2 * reach) - reach) % nodes,
            length: rng.pick(lengths),
            tolls: if rng.percent(tolled) {
                rng.pick(&[1, 1, 3])
            } else {
                0
            },
            period: rng.pick(periods),
        };
        let arcs = (0..nodes)
            .map(|from| (0..rng.below(7)).map(|_| arc(from, rng)).collect())
            .collect();
        let mut prices = vec![None; nodes];
        for _ in 0..rng.pick(&[0, 1, 1, 1, 4]) {
            prices[rng.below(nodes)] = Some(rng.pick(&[0, 0, 2, 40]));
        }
        Self {
            arcs,
            starts: (0..rng.pick(&[0, 1, 1, 1, 1, 3]))
                .map(|_| (rng.below(nodes), rng.pick(&[0, 0, 5])))
                .collect(),
            prices,
            budget: rng.percent(50).then(|| rng.pick(&[0, 1, 2, 6])),
        }
    }

    /// Each node's earliest time, by Bellman and Ford over pairs of a node and the tolls paid.
    fn earliest(&self) -> Vec<Option<u32>> {
        let most = self.budget.unwrap_or(0) as usize;
        let mut times = vec![vec![u32::MAX; most + 1]; self.arcs.len()];
        let mut offers: Vec<_> = self
            .starts
            .iter()
            .map(|&(node, time)| (node, 0, time))
            .collect();
        while !offers.is_empty() {
            for (node, paid, time) in std::mem::take(&mut offers) {
                if paid <= most && time < times[node][paid] {
                    times[node][paid] = time;
                    let offer =
                        |arc: &Arc| (arc.to, paid + self.counted(arc) as usize, arc.arrival(time));
                    offers.extend(self.arcs[node].iter().map(offer));
                }
            }
        }
        let least = |times: Vec<u32>| times.into_iter().min().filter(|&time| time < u32::MAX);
        times.into_iter().map(least).collect()
    }

    fn counted(&self, arc: &Arc) -> u32 {
        self.budget.map_or(0, |_| arc.tolls)
    }

    /// At most what is left from each node: that with no waits and no budget.
    fn bounds(&self) -> Vec<u32> {
        const FAR: u32 = 1 << 28;
        let mut bounds: Vec<u32> = self
            .prices
            .iter()
            .map(|price| price.unwrap_or(FAR))
            .collect();
        loop {
            let before = bounds.clone();
            for (node, arcs) in self.arcs.iter().enumerate() {
                for arc in arcs {
                    bounds[node] = bounds[node].min(bounds[arc.to] + arc.length);
                }
            }
            if bounds == before {
                return bounds;
            }
        }
    }

    /// Whether the stops leave a start, follow arcs, and keep to the budget.
    fn allows(&self, stops: &[(usize, u32)]) -> bool {
        let least_tolls = |ends: &[(usize, u32)]| {
            let ((from, time), next) = (ends[0], ends[1]);
            let arcs = self.arcs[from]
                .iter()
                .filter(|arc| (arc.to, arc.arrival(time)) == next);
            arcs.map(|arc| self.counted(arc)).min()
        };
        let tolls: Option<u32> = stops.windows(2).map(least_tolls).sum();
        self.starts.contains(&stops[0])
            && tolls.is_some_and(|tolls| tolls <= self.budget.unwrap_or(0))
    }
}

/// A graph in one kind of time, whose clock may have another zero and another unit.
struct Timed<'a, T> {
    graph: &'a Graph,
    is_dense: bool,
    estimates: Vec<u32>,
    zero: T,
    span: fn(u32) -> T,
    ticks: fn(T) -> u32,
}

impl<T: Time + Add<Output = T>> Space for Timed<'_, T> {
    type State = usize;
    type Time = T;

    fn starts(&self, steps: &mut impl Steps<Self>) {
        for &(node, time) in &self.graph.starts {
            steps.add(node, self.zero + (self.span)(time));
        }
    }

    fn steps(&self, node: usize, time: T, steps: &mut impl Steps<Self>) {
        for arc in &self.graph.arcs[node] {
            let arrival = self.zero + (self.span)(arc.arrival((self.ticks)(time)));
            steps.add_with_tolls(arc.to, arrival, arc.tolls);
        }
    }

    fn is_goal(&self, node: usize) -> bool {
        self.graph.prices[node].is_some()
    }

    fn price(&self, goal: usize) -> T {
        (self.span)(self.graph.prices[goal].expect("only a goal has a price"))
    }

    fn estimate(&self, node: usize) -> T {
        (self.span)(self.estimates[node])
    }

    fn budget(&self) -> u32 {
        self.graph.budget.unwrap_or(u32::MAX)
    }

    fn state_count(&self) -> Option<usize> {
        self.is_dense.then_some(self.graph.arcs.len())
    }

    fn index(&self, node: usize) -> usize {
        node
    }
}

/// `ticks` takes a time on the clock back to the graph's.
fn agree<T: Time + Add<Output = T> + Debug>(zero: T, span: fn(u32) -> T, ticks: fn(T) -> u32) {
    let (mut searcher, mut paths) = (Searcher::new(), 0);
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let nodes = if seed % 100 == 0 {
            1500
        } else {
            rng.pick(&[1, 2, 5, 12, 40])
        };
        let graph = &Graph::random(nodes, rng);
        // None, the best, or a share that differs from node to node and so is not consistent.
        let shares: &[u32] = rng.pick(&[&[0][..], &[4], &[0, 1, 3, 4]]);
        let estimates = graph
            .bounds()
            .into_iter()
            .map(|bound| bound * rng.pick(shares) / 4)
            .collect();
        let space = Timed {
            graph,
            is_dense: rng.percent(50),
            estimates,
            zero,
            span,
            ticks,
        };
        let earliest = graph.earliest();
        let mut explored = searcher.explore(&space).unwrap();
        explored.sort_by_key(|&(node, _)| node);
        let reached = (0..nodes).filter_map(|node| Some((node, zero + span(earliest[node]?))));
        assert_eq!(explored, Vec::from_iter(reached), "seed {seed}: {graph:?}");
        let totals = earliest
            .iter()
            .zip(&graph.prices)
            .filter_map(|(&time, &price)| Some(time? + price?));
        let total = searcher.search(&space).unwrap().map(|path| {
            let stops: Vec<_> = path
                .stops()
                .iter()
                .map(|&(node, time)| (node, ticks(time)))
                .collect();
            assert!(graph.allows(&stops), "seed {seed}: {stops:?} in {graph:?}");
            paths += 1;
            ticks(path.time()) + graph.prices[stops[stops.len() - 1].0].expect("it ends at a goal")
        });
        assert_eq!(
            total,
            totals.min(),
            "seed {seed}: {:?} in {graph:?}",
            space.estimates
        );
    }
    assert!(paths >= 400, "only {paths} had a path");
}

#[test]
fn whole_times() {
    agree::<u32>(0, |ticks| ticks, |time| time);
}

#[test]
fn long_whole_times() {
    agree::<u64>(
        0,
        |ticks| u64::from(ticks) << 33,
        |time| (time >> 33) as u32,
    );
}

#[test]
fn whole_times_from_below_zero() {
    agree::<i32>(-9, |ticks| ticks as i32, |time| (time + 9) as u32);
}

#[test]
fn real_times_from_below_zero() {
    agree::<f64>(
        -2.0,
        |ticks| f64::from(ticks) / 8.0,
        |time| ((time + 2.0) * 8.0) as u32,
    );
}
