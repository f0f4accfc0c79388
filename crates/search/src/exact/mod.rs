//! The search for the strategy with the fewest calls. `docs/researchers/method.md` explains it.

mod bounds_table;
mod call_scan;
mod checkpoint;
mod job;
mod prices;
mod proof;
mod ranking;
mod search;
mod sieve;
mod size_bound;
mod solver;
mod strategy;
#[cfg(test)]
mod tests;
mod trial;

use bounds_table::{BoundsTable, Key};
pub use checkpoint::CheckpointError;
pub use job::{CallShare, Calls, Job};
use numeron_rules::{Code, Rules};
pub use prices::{Longest, Wins};
pub use proof::Proof;
pub use ranking::least_distinct_totals;
use size_bound::SizeBound;
pub use solver::Solver;

use crate::entropy;
use crate::kernel::Kinship;
use crate::space::Space;
use crate::tree::Tree;

/// Limits on the strategies that a search considers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Goal {
    /// Hit every secret within this many calls.
    pub max_calls: Option<u8>,
    /// Call only candidates.
    pub possible_only: bool,
    /// Take the fewest calls in the worst case, and only then the least total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub least_worst: bool,
}

impl Goal {
    fn calls_left(self) -> CallsLeft {
        self.max_calls.map_or(CallsLeft::UNLIMITED, CallsLeft)
    }
}

/// The price of every call of every game, summed. Where each call costs 1, it is the total.
type Cost = u64;

/// The calls that a strategy may still make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
struct CallsLeft(u8);

impl CallsLeft {
    const UNLIMITED: CallsLeft = CallsLeft(u8::MAX);

    fn after_call(self) -> CallsLeft {
        if self == CallsLeft::UNLIMITED { self } else { CallsLeft(self.0 - 1) }
    }
}

/// What all threads of a search share.
struct Problem {
    space: &'static Space,
    goal: Goal,
    table: BoundsTable,
    size_bound: SizeBound,
    /// For each value of EAT + BITE, the number of replies other than the hit that have it.
    misses_by_common: Vec<u32>,
    weighted_logs: Vec<u64>,
    /// The races against the opponent whose games set the prices, if there is one.
    races: u64,
    /// Set for a search that is long enough to gain by the reach and the sieve.
    kinship: Option<&'static Kinship>,
    /// Set if only some calls are tried for the largest set.
    share: Option<CallShare>,
    uses_threads: bool,
}

impl Problem {
    fn new(rules: Rules, goal: Goal, largest_set: usize) -> Problem {
        let space = Space::of(rules);
        let mut misses_by_common = space.replies_by_common.clone();
        misses_by_common[rules.digits()] -= 1;
        Problem {
            space,
            goal,
            table: BoundsTable::new(Solver::DEFAULT_MEMORY),
            size_bound: SizeBound::new(rules),
            misses_by_common,
            weighted_logs: entropy::weighted_logs(largest_set),
            races: 0,
            kinship: None,
            share: None,
            uses_threads: false,
        }
    }

    /// Every call hits or splits, so a set never takes more calls than it has candidates. A limit
    /// above that means nothing, unless it tells the prices of the calls to come.
    #[inline]
    fn key<'a>(&self, set: &'a [Code], calls_left: CallsLeft) -> Key<'a> {
        let is_idle = usize::from(calls_left.0) >= set.len() && !self.size_bound.is_priced();
        Key::new(set, if is_idle { CallsLeft::UNLIMITED } else { calls_left })
    }

    /// What a strategy costs that starts with so many calls left.
    fn cost_of(&self, tree: &Tree, calls_left: CallsLeft) -> Cost {
        let mut paid = 0;
        let cost_of_games = |(call, games): (usize, &u64)| {
            paid += self.size_bound.price(calls_left, call);
            paid * games
        };
        tree.tally().by_calls().iter().enumerate().map(cost_of_games).sum()
    }

    /// The pages make only brief searches, and so need not download what uses this.
    #[inline(always)]
    fn kinship(&self) -> Option<&'static Kinship> {
        self.kinship.filter(|_| cfg!(not(target_family = "wasm")))
    }

    fn largest_set(&self) -> usize {
        self.weighted_logs.len() - 1
    }

    fn is_worth_threads(&self, size: usize) -> bool {
        self.uses_threads && size >= 100
    }
}
