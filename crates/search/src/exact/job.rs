//! One job of a proof, and the search that does it.

use numeron_rules::{Code, Row};

use super::bounds_table::CostBounds;
use super::call_scan::BoundedCall;
use super::search::{Breadth, Searcher};
use super::size_bound::IMPOSSIBLE;
use super::{Cost, Solver};
use crate::budget::{Budget, Halt};
use crate::tree::Tree;

/// A job raises the bound of its call by 1 for every so many candidates at a time, and each rise stands.
const CANDIDATES_TO_A_RISE: Cost = 32;

/// Calls to refute.
#[derive(Clone, Debug)]
pub struct Job {
    /// The rows that come before them.
    pub after: Vec<Row>,
    /// The calls.
    pub calls: Calls,
    /// The total that they must beat, counted from there on.
    pub limit: u32,
    /// A proven bound on their totals, which is never raised past `limit`.
    pub lower: u32,
    /// A strategy with that very total, once one is found to beat `limit`.
    pub better: Option<Tree>,
}

impl Job {
    /// Whether the calls are refuted, or their best strategy is found.
    pub fn is_done(&self) -> bool {
        self.lower == self.limit || self.better.is_some()
    }
}

/// The calls of a [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Calls {
    /// A single call.
    One(Code),
    /// Some of all calls.
    Share(CallShare),
}

/// One of several shares that together hold every call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallShare {
    /// Which it is, from 0.
    pub index: u32,
    /// How many there are.
    pub of: u32,
}

impl CallShare {
    /// Calls that split the set alike fall in one share, so it does not matter which of them symmetry keeps.
    pub(super) fn has(self, bounded: &BoundedCall) -> bool {
        bounded.estimate % u64::from(self.of) == u64::from(self.index)
    }
}

/// What makes a [`Solver`] a job.
#[derive(Clone)]
pub(super) struct Task {
    pub calls: Calls,
    pub limit: Cost,
    /// For a call whose job was split, the bounds that those jobs have proven for its parts.
    pub parts: Vec<(Vec<Code>, Cost)>,
}

impl Solver {
    /// Raises the bound of a job's calls until it reaches the limit, or turns out to be their least total.
    pub(super) fn pursue(&mut self, task: &Task, budget: &Budget<'_>) -> Result<(), Halt> {
        let mut searcher = Searcher::new(&self.problem, budget, Breadth::Full);
        let root = self.problem.key(&self.candidates, self.calls_allowed());
        for (part, lower) in &task.parts {
            let key = self.problem.key(part, root.calls_left.after_call());
            self.problem.table.learn(key, CostBounds::new(*lower, IMPOSSIBLE, part[0]));
        }
        let rise = (root.set.len() as Cost).div_ceil(CANDIDATES_TO_A_RISE);
        while self.lower < task.limit {
            let beta = task.limit.min(self.lower + rise);
            let (lower, call) = match task.calls {
                Calls::One(call) => (searcher.try_call(root, call, beta)?, call),
                Calls::Share(_) => searcher.search(root, beta).map(|known| (known.lower, known.call))?,
            };
            self.lower = lower.min(task.limit);
            if lower < beta {
                self.best = searcher.strategy_from(call, root.set, self.calls_allowed())?;
                break;
            }
        }
        Ok(())
    }
}
