//! Trying the calls for a set: each is refuted by raising the bounds of its parts, or its cost is found.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use numeron_rules::Code;

use super::bounds_table::{Bookmark, Key};
use super::call_scan::BoundedCall;
use super::search::Searcher;
use super::sieve::{Gains, Sieve};
use super::size_bound::IMPOSSIBLE;
use super::{CallsLeft, Cost};
use crate::budget::Halt;
use crate::kernel::{COMMON_OF, NARROW, vectorised};
use crate::parallel;
use crate::partition::Partition;

/// Enough for the index of any call.
const INDEX_BITS: u32 = 24;
/// From this size on a set has few calls that matter, each with parts that take a deep search.
const DEEP: usize = 1000;

/// What came of trying a list of calls.
pub(super) struct Trials {
    /// The least cost below the limit, and the first call that has it.
    pub best: Option<(Cost, Code)>,
    /// Where to go on, if the search was halted.
    pub halted_at: Option<Bookmark>,
}

/// A part whose cost is not yet known.
struct OpenPart<'a> {
    key: Key<'a>,
    lower: Cost,
    /// Its share of a rise.
    weight: Cost,
}

impl<'a> Searcher<'a> {
    /// Tries `calls` in order for a cost below `limit`. Reaching `floor` ends the search.
    pub fn try_calls(&mut self, key: Key<'_>, calls: &[BoundedCall], floor: Cost, limit: Cost) -> Trials {
        // The best cost in the high bits and its call's index in the low, so that one `min` sets both.
        let best = AtomicU64::new(u64::MAX);
        let next = AtomicUsize::new(0);
        let best_total = || {
            Some(best.load(Relaxed)).filter(|&best| best < u64::MAX).map_or(limit, |best| best >> INDEX_BITS)
        };
        // It returns the index of the call at which it was halted.
        let take_calls = |searcher: &mut Searcher<'a>, most: usize| {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take(most) {
                let beta = best_total();
                let Some(bounded) = calls.get(index).filter(|_| beta > floor) else { break };
                if bounded.bound < beta {
                    let Ok(total) = searcher.try_listed(key, bounded, calls.len(), beta) else {
                        return Some(index);
                    };
                    if total < beta {
                        best.fetch_min(total << INDEX_BITS | index as u64, Relaxed);
                    }
                }
            }
            None
        };
        let halted = if calls.len() > 2 && self.problem.is_worth_threads(key.set.len()) {
            // Where a call takes a deep search, the others wait for the first: its cost often makes them cheaper.
            take_calls(self, usize::from(key.set.len() >= DEEP)).or_else(|| {
                let halts = parallel::on_each_thread(|| take_calls(&mut self.fork(), usize::MAX));
                halts.into_iter().flatten().min()
            })
        } else {
            take_calls(self, usize::MAX)
        };
        let lower = best_total();
        Trials {
            best: (lower < limit)
                .then(|| (lower, calls[best.load(Relaxed) as usize % (1 << INDEX_BITS)].call)),
            halted_at: halted.map(|index| Bookmark { estimate: calls[index].estimate, lower }),
        }
    }

    /// Like [`try_call`](Searcher::try_call) for one of so many `calls`, most of which will fail.
    pub fn try_listed(
        &mut self,
        key: Key<'_>,
        bounded: &BoundedCall,
        calls: usize,
        beta: Cost,
    ) -> Result<Cost, Halt> {
        let (problem, mut sifted) = (self.problem, Gains::default());
        if let Some(kinship) =
            problem.kinship().filter(|_| beta < IMPOSSIBLE && Sieve::is_worthwhile(key, calls))
        {
            // There is one for large sets and one for small, so that the search of a part seldom unloads its set.
            self.sieves.resize_with(2, Sieve::default);
            let sieve = &mut self.sieves[usize::from(key.set.len() > NARROW)];
            let is_refuted = vectorised(
                #[inline(always)]
                || sieve.refutes(problem, kinship, key, bounded, beta, &mut sifted),
            );
            self.meter.spend(std::mem::take(&mut sieve.work))?;
            if is_refuted {
                return Ok(beta);
            }
        }
        let gain = |class: usize, size: usize| {
            let in_two_calls = problem.size_bound.within_two_calls().min(size as u32);
            let beyond_reach =
                in_two_calls.saturating_sub(bounded.reach[usize::from(COMMON_OF[class])].into());
            Cost::from(beyond_reach) * problem.size_bound.price(key.calls_left, 3) + sifted[class]
        };
        self.try_with_gains(key, bounded.call, beta, &gain)
    }

    /// The least cost that starts with `call` if it is below `beta`, or else a lower bound that is not.
    pub fn try_call(&mut self, key: Key<'_>, call: Code, beta: Cost) -> Result<Cost, Halt> {
        self.try_with_gains(key, call, beta, &|_, _| 0)
    }

    /// The like, where the part of a reply class and a size is known to cost `gain` more than its bound by
    /// size. `total` is always the cost of the call plus a lower bound for each part, so it only rises.
    fn try_with_gains(
        &mut self,
        key: Key<'_>,
        call: Code,
        beta: Cost,
        gain: &dyn Fn(usize, usize) -> Cost,
    ) -> Result<Cost, Halt> {
        // Step 1: bound each part by its size and its gain. That is exact for one or two candidates.
        let (size_bound, calls_left) = (&self.problem.size_bound, key.calls_left.after_call());
        let partition = Partition::new(key.set, call);
        let mut total = size_bound.least_cost_of_split(key.set.len(), &partition, key.calls_left);
        let mut parts = Vec::with_capacity(partition.hit_class());
        for class in (0..partition.hit_class()).filter(|&class| partition.part(class).len() > 2) {
            let size = partition.part(class).len();
            let gain = gain(class, size);
            total += gain;
            parts.push((Reverse(size), class, size_bound.least_cost(size, calls_left) + gain));
        }

        // Step 2: bound each by the table or a scan, the largest first.
        parts.sort_unstable();
        let mut open = Vec::new();
        for (Reverse(size), class, least) in parts {
            if total >= beta {
                return Ok(total);
            }
            let weight = self.weight(size, key.set.len());
            let key = self.problem.key(partition.part(class), calls_left);
            let known = self.look_up(key)?;
            let lower = self.as_seen(known).lower.max(least);
            total += lower - least;
            if lower < known.upper {
                open.push(OpenPart { key, lower, weight });
            }
        }

        // Step 3: with no limit to beat, the parts are independent.
        if beta == IMPOSSIBLE && calls_left == CallsLeft::UNLIMITED {
            let gain = |searcher: &mut Searcher<'a>, part: &OpenPart<'_>| {
                Ok(searcher.search(part.key, beta)?.lower.saturating_sub(part.lower))
            };
            return self
                .for_each_part(key.set.len(), &open, gain)
                .into_iter()
                .try_fold(total, |total, gain| Ok(total + gain?));
        }

        // Step 4: the last calls of a proof cost the most, so ask each part for only its share of
        // what is missing, the smallest first. What one cannot give falls to those after it.
        let dearest = size_bound.dearest(calls_left, 4);
        while total < beta && !open.is_empty() {
            let is_out_of_reach = beta - total > key.set.len() as Cost * dearest;
            let mut weights: Cost = open.iter().map(|part| part.weight).sum();
            for at in (0..open.len()).rev() {
                let (part, missing) = (&mut open[at], beta.saturating_sub(total));
                let share =
                    if is_out_of_reach { missing } else { (missing * part.weight + weights / 2) / weights };
                weights -= part.weight;
                if share == 0 {
                    continue;
                }
                let known = self.search(part.key, part.lower + share)?;
                total = total + known.lower - part.lower;
                part.lower = known.lower;
                if known.lower == known.upper {
                    open.remove(at);
                }
            }
        }
        Ok(total)
    }

    /// The share of a rise that falls to a part of a set. One that two calls might finish has next to nothing
    /// to give. A larger one has more, but where the search is deep it gives it more dearly.
    fn weight(&self, part: usize, set: usize) -> Cost {
        let in_two_calls = Cost::from(self.problem.size_bound.within_two_calls());
        match set {
            ..DEEP => 1 + (16 * part as Cost).saturating_sub(19 * in_two_calls),
            _ => 1 + (256 * part as Cost).saturating_sub(100 * in_two_calls).isqrt(),
        }
    }
}
