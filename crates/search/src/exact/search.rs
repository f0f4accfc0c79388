//! Depth-first branch and bound for the least total of calls.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use numeron_rules::Code;

use super::bounds_table::{Key, Known};
use super::call_scan::{BoundedCall, CallScanner, Wanted};
use super::size_bound::IMPOSSIBLE;
use super::{CallsLeft, Problem};
use crate::budget::{Budget, Halt, Meter};
use crate::parallel;
use crate::partition::Partition;

/// The calls that a search tries for each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    /// All that might be best, which proves the result.
    Full,
    /// Only so many, the most promising. That finds strategies and proves nothing.
    Beam(u16),
}

/// A part whose total is not yet known.
struct OpenPart<'a> {
    key: Key<'a>,
    lower: u32,
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub problem: &'a Problem,
    pub breadth: Breadth,
    meter: Meter<'a>,
    scanner: CallScanner<'a>,
}

impl<'a> Searcher<'a> {
    pub fn new(problem: &'a Problem, budget: &'a Budget<'a>, breadth: Breadth) -> Searcher<'a> {
        Searcher { problem, breadth, meter: budget.meter(), scanner: CallScanner::new(problem) }
    }

    pub fn check(&self) -> Result<(), Halt> {
        self.meter.check()
    }

    fn fork(&self) -> Searcher<'a> {
        Searcher::new(self.problem, self.meter.budget, self.breadth)
    }

    /// Runs `work` on each part of a set of `size`, with threads if that pays.
    pub fn for_each_part<T: Sync, R: Send>(
        &mut self,
        size: usize,
        parts: &[T],
        work: impl Fn(&mut Searcher<'a>, &T) -> R + Sync,
    ) -> Vec<R> {
        if self.problem.is_worth_threads(size) {
            parallel::map(parts, true, |part| work(&mut self.fork(), part))
        } else {
            parts.iter().map(|part| work(self, part)).collect()
        }
    }

    /// Searches a set of two or more for a total below `beta`. In the result either `lower` has
    /// reached `beta`, or it equals `upper` and `call` is best. In a beam, `lower` bounds only
    /// the strategies that the beam would find.
    pub fn search(&mut self, key: Key<'_>, beta: u32) -> Result<Known, Halt> {
        // Step 1: what the table knows may be enough. No real total comes near `IMPOSSIBLE`, so a
        // limit close to it asks the same question, and the answer is then stored for good.
        let beta = if beta > IMPOSSIBLE / 2 { IMPOSSIBLE } else { beta };
        let stored = self.look_up(key)?;
        let mut known = self.as_seen(stored);
        if known.lower >= beta.min(known.upper) {
            return Ok(known);
        }

        // Step 2: the calls whose bound leaves them a chance.
        let limit = beta.min(known.upper);
        let calls = self.calls_to_try(key, limit)?;

        // Step 3: try them. Where the total is wanted whatever it is, the first is solved outright.
        let outright = (beta == IMPOSSIBLE && calls.len() == 1).then_some(IMPOSSIBLE);
        let best = self.try_calls(key, &calls, known.lower, outright.unwrap_or(limit))?;
        if let Some((total, call)) = best.filter(|&(total, _)| total < limit) {
            known.upper = total;
            known.call = call;
        }
        known.lower = limit.min(known.upper);

        // Step 4: remember the result, keeping a beam's bound apart from the proven one.
        let learnt = match self.breadth {
            Breadth::Full => known,
            Breadth::Beam(beam_width) => {
                Known { lower: stored.lower, beam_lower: known.lower, beam_width, ..known }
            }
        };
        self.problem.table.learn(key, learnt);
        Ok(known)
    }

    /// What the table holds about a set, or else the least bound of any call.
    pub fn look_up(&mut self, key: Key<'_>) -> Result<Known, Halt> {
        if let Some(known) = self.problem.table.get(key) {
            return Ok(known);
        }
        let findings = self.scanner.scan(key, IMPOSSIBLE, Wanted::Least);
        let (upper, call) = findings.settled.unwrap_or((IMPOSSIBLE, key.set[0]));
        let known = Known { lower: findings.limit, upper, call, beam_lower: 0, beam_width: 0 };
        self.problem.table.learn(key, known);
        self.meter.charge(findings.work)?;
        Ok(known)
    }

    /// A beam may also trust the bound of one that was at least as wide.
    fn as_seen(&self, known: Known) -> Known {
        match self.breadth {
            Breadth::Beam(width) if known.beam_width >= width => {
                Known { lower: known.lower.max(known.beam_lower).min(known.upper), ..known }
            }
            _ => known,
        }
    }

    /// The calls to try for a total below `limit`, most promising first.
    pub fn calls_to_try(&mut self, key: Key<'_>, limit: u32) -> Result<Vec<BoundedCall>, Halt> {
        let mut findings = self.scanner.scan(key, limit, Wanted::All);
        self.meter.charge(findings.work)?;
        if let Breadth::Beam(width) = self.breadth {
            // Calls whose parts have the same sizes are mostly alike, so a beam takes one of them.
            findings.calls.dedup_by_key(|bounded| bounded.estimate);
            findings.calls.truncate(width.into());
        }
        Ok(findings.calls)
    }

    /// The best call with a total below `limit`, if any. Reaching `floor` ends the search.
    fn try_calls(
        &mut self,
        key: Key<'_>,
        calls: &[BoundedCall],
        floor: u32,
        limit: u32,
    ) -> Result<Option<(u32, Code)>, Halt> {
        // The best total in the high half and its call's index in the low, so that one `min` sets both.
        let best = AtomicU64::new(u64::from(limit) << 32);
        let next = AtomicUsize::new(0);
        let best_total = || (best.load(Relaxed) >> 32) as u32;
        let take_calls = |searcher: &mut Searcher<'a>, most: usize| {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take(most) {
                let beta = best_total();
                let Some(bounded) = calls.get(index).filter(|_| beta > floor) else { break };
                if bounded.bound < beta {
                    let total = searcher.try_call(key, bounded.call, beta)?;
                    if total < beta {
                        best.fetch_min(u64::from(total) << 32 | index as u64, Relaxed);
                    }
                }
            }
            Ok(())
        };
        if calls.len() > 2 && self.problem.is_worth_threads(key.set.len()) {
            // The first call is often best, and its total makes all the others cheaper.
            take_calls(self, 1)?;
            parallel::on_each_thread(|| take_calls(&mut self.fork(), usize::MAX))
                .into_iter()
                .collect::<Result<(), Halt>>()?;
        } else {
            take_calls(self, usize::MAX)?;
        }
        Ok((best_total() < limit).then(|| (best_total(), calls[best.load(Relaxed) as u32 as usize].call)))
    }

    /// The least total that starts with `call` if it is below `beta`, or else a lower bound that is
    /// not. `total` is always the set's size plus a lower bound for each part, so it only rises.
    pub fn try_call(&mut self, key: Key<'_>, call: Code, beta: u32) -> Result<u32, Halt> {
        // Step 1: bound each part by its size.
        let partition = Partition::new(key.set, call);
        let calls_left = key.calls_left.after_call();
        let by_size = |part: &[Code]| self.problem.size_bound.least_total(part.len(), calls_left);
        let mut total = key.set.len() as u32 + partition.misses().map(by_size).sum::<u32>();

        // Step 2: bound each by the table or a scan, the largest first.
        let mut open = Vec::new();
        for part in larger_parts(&partition) {
            if total >= beta {
                return Ok(total);
            }
            let key = Key::new(part, calls_left);
            let known = self.look_up(key).map(|known| self.as_seen(known))?;
            total += known.lower - self.problem.size_bound.least_total(part.len(), calls_left);
            if known.lower < known.upper {
                open.push(OpenPart { key, lower: known.lower });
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
        // what is missing, by size. Those that can give no more drop out, and the rest make it up.
        while total < beta && !open.is_empty() {
            let missing = u64::from(beta - total);
            let weight = open.iter().map(|part| part.key.set.len() as u64).sum();
            for at in (0..open.len()).rev() {
                if total >= beta {
                    break;
                }
                let OpenPart { key, lower } = open[at];
                let share = if missing > weight {
                    missing
                } else {
                    (missing * key.set.len() as u64).div_ceil(weight)
                };
                let known = self.search(key, lower + (share as u32).min(beta - total))?;
                total = total + known.lower - lower;
                open[at].lower = known.lower;
                if known.lower == known.upper {
                    open.remove(at);
                }
            }
        }
        Ok(total)
    }
}

/// The parts of three or more, largest first. The bound by size is exact for the others.
pub(super) fn larger_parts(partition: &Partition) -> Vec<&[Code]> {
    let mut parts: Vec<&[Code]> = partition.misses().filter(|part| part.len() > 2).collect();
    parts.sort_by_key(|part| Reverse(part.len()));
    parts
}
