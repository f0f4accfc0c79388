//! Goals other than the total, as a price for each call.
//!
//! To leave the fewest secrets to the last call allowed, only that call has a price.
//!
//! Two fixed strategies do not see each other, so a race depends only on the calls that each takes.
//! Over both seats, a game that ends at call n loses two races to each shorter game of the opponent
//! and one to each that is as long. Call n thus costs the opponent's games of n - 1 and of n calls.
//! Under equalise the tie is two draws, which comes to the same.

use super::size_bound::IMPOSSIBLE;
use super::{Cost, Solver};
use crate::tally::Tally;

impl Solver {
    /// The most candidates times games of an opponent, so that every cost fits 32 bits.
    pub const MOST_PAIRS: u64 = 2_000_000_000;

    /// Seeks the most wins over both seats against a fixed strategy with this tally, and not the
    /// least total. Call it before the first step. `None` past [`Solver::MOST_PAIRS`], or if the goal
    /// is the least worst case.
    ///
    /// ```
    /// use numeron_rules::Rules;
    /// use numeron_search::{Goal, Solver, Tally};
    ///
    /// let rules = Rules::new(2, 3, false)?;
    /// let opponent = Tally::from_iter([2]);
    /// let mut solver = Solver::new(rules, &rules.codes(), Goal::default()).against(&opponent).unwrap();
    /// while !solver.is_done() {
    ///     solver.step(u64::MAX, &|| false);
    /// }
    /// // One secret falls to the first call and wins in both seats. Three fall to the second.
    /// assert_eq!(solver.wins().map(|wins| (wins.best, wins.games)), Some((5, 12)));
    /// # Ok::<(), numeron_rules::RulesError>(())
    /// ```
    #[must_use]
    pub fn against(mut self, opponent: &Tally) -> Option<Solver> {
        let pairs = opponent.games().checked_mul(self.candidates.len() as u64)?;
        if pairs > Solver::MOST_PAIRS || self.problem.goal.least_worst {
            return None;
        }
        let games_of = |calls: usize| calls.checked_sub(1).and_then(|at| opponent.by_calls().get(at));
        let price = |call| games_of(call - 1).into_iter().chain(games_of(call)).sum::<u64>() as u32;
        self.problem.size_bound.prices = (1..=self.most_calls() + 1).rev().map(price).collect();
        self.problem.races = 2 * pairs;
        self.lower = self.problem.size_bound.least_cost(self.candidates.len(), self.calls_allowed());
        Some(self)
    }

    /// Seeks the fewest secrets that need the last call which the goal allows, and not the least total. With
    /// [`Goal::least_worst`](super::Goal::least_worst) that is the last call of the least worst case. Call it
    /// before the first step.
    #[must_use]
    pub fn for_fewest_longest(mut self) -> Solver {
        self.problem.size_bound.prices = (0..=self.most_calls()).map(|left| u32::from(left <= 1)).collect();
        self.lower = self.problem.size_bound.least_cost(self.candidates.len(), self.calls_allowed());
        self
    }

    /// How many secrets the best strategy so far leaves to the last call, if there is one and the search is
    /// [for the fewest](Solver::for_fewest_longest).
    pub fn longest(&self) -> Option<Longest> {
        let best =
            self.best.as_ref().filter(|_| self.problem.size_bound.is_priced() && self.problem.races == 0)?;
        let calls = if self.problem.goal.least_worst { best.tally().worst() } else { self.most_calls() };
        let secrets = best.tally().by_calls().get(calls - 1).copied().unwrap_or(0);
        Some(Longest { calls, secrets, bound: self.lower })
    }

    /// No strategy makes more than 200 calls. Each call that splits tells something new about the 120
    /// facts of a code: which digit stands where, and how often each digit occurs.
    fn most_calls(&self) -> usize {
        self.problem.goal.max_calls.map_or(usize::MAX, usize::from).min(200)
    }

    /// How the best strategy so far does, if there is one and the search is [`against`](Solver::against)
    /// an opponent.
    pub fn wins(&self) -> Option<Wins> {
        let (games, losses): (u64, Cost) = (self.problem.races, self.upper());
        (games > 0 && losses < IMPOSSIBLE).then(|| Wins {
            best: games.saturating_sub(losses),
            bound: games.saturating_sub(self.lower),
            games,
        })
    }
}

/// The secrets that need the last call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Longest {
    /// The number of that call.
    #[serde(skip)]
    pub calls: usize,
    /// How many the best strategy so far leaves to it.
    #[serde(rename = "longest")]
    pub secrets: u64,
    /// A proven bound: no strategy within so many calls leaves fewer.
    #[serde(rename = "longest_bound")]
    pub bound: u64,
}

/// The races won against a fixed strategy. A draw counts as half a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wins {
    /// By the best strategy so far.
    pub best: u64,
    /// A proven bound: no fixed strategy that meets the goal wins more.
    pub bound: u64,
    /// The races: each secret against each of the opponent's games, in both seats.
    pub games: u64,
}
