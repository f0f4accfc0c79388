//! Depth-first branch and bound for the least cost.

use numeron_rules::{Code, Relabelling};

use super::bounds_table::{Bookmark, CostBounds, Key};
use super::call_scan::{BoundedCall, CallScanner, Wanted};
use super::sieve::Sieve;
use super::size_bound::IMPOSSIBLE;

use super::{Cost, Problem};
use crate::budget::{Budget, Halt, Meter};
use crate::canonical::canonical;
use crate::parallel;

/// The least size at which a set is also looked up by its canonical form.
const SMALLEST_TWIN: usize = 60;
/// Up to this size a candidate mostly tells all the others apart.
const LARGEST_AT_A_GLANCE: usize = 6;

/// The calls that a search tries for each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    /// All that might be best, which proves the result.
    Full,
    /// Only so many, the most promising. That finds strategies and proves nothing.
    Beam(u16),
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    pub problem: &'a Problem,
    pub breadth: Breadth,
    pub meter: Meter<'a>,
    pub sieves: Vec<Sieve>,
    scanner: CallScanner<'a>,
}

impl<'a> Searcher<'a> {
    pub fn new(problem: &'a Problem, budget: &'a Budget<'a>, breadth: Breadth) -> Searcher<'a> {
        Searcher {
            problem,
            breadth,
            meter: budget.meter(),
            scanner: CallScanner::new(problem),
            sieves: Vec::new(),
        }
    }

    /// A searcher for another thread.
    pub fn fork(&self) -> Searcher<'a> {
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

    /// Searches a set of two or more for a cost below `beta`. In the result either `lower` has
    /// reached `beta`, or it equals `upper` and `call` is best. In a beam, `lower` bounds only
    /// the strategies that the beam would find.
    pub fn search(&mut self, key: Key<'_>, beta: Cost) -> Result<CostBounds, Halt> {
        // Step 1: what the table knows may be enough. No real cost comes near `IMPOSSIBLE`, so a
        // limit close to it asks the same question, and the answer is then stored for good.
        let beta = if beta > IMPOSSIBLE / 2 { IMPOSSIBLE } else { beta };
        let mut stored = self.look_up(key)?;
        let is_enough = |known: CostBounds| known.lower >= beta.min(known.upper);
        if is_enough(self.as_seen(stored)) {
            return Ok(self.as_seen(stored));
        }

        // Step 2: so may what it knows of the same set under another labelling.
        let table = &self.problem.table;
        let twin = self.canonical_twin(key)?;
        let twin = twin.as_ref().map(|(map, form)| (map, self.problem.key(form, key.calls_left)));
        if let Some((map, found)) = twin.and_then(|(map, twin)| Some((map, table.get(twin)?))) {
            stored.merge(found.relabelled(&map.inverse()));
            if is_enough(stored) {
                table.learn(key, stored);
                return Ok(stored);
            }
        }
        let mut known = self.as_seen(stored);

        // Step 3: the calls whose bound leaves them a chance, less those that a halted search has refuted.
        let limit = beta.min(known.upper);
        let calls = self.calls_to_try(key, limit)?;
        let is_refuted = |bounded: &BoundedCall| {
            limit <= stored.bookmark.lower && bounded.estimate < stored.bookmark.estimate
        };
        let refuted = if self.breadth == Breadth::Full { calls.partition_point(is_refuted) } else { 0 };

        // Step 4: try them. Where the cost is wanted whatever it is, the first is solved outright.
        let outright = (beta == IMPOSSIBLE && calls.len() == 1).then_some(IMPOSSIBLE);
        let trials = self.try_calls(key, &calls[refuted..], known.lower, outright.unwrap_or(limit));
        let best = trials.best.filter(|&(total, _)| total < limit);
        if let Some(bookmark) = trials.halted_at {
            if self.breadth == Breadth::Full {
                let (upper, call) = best.unwrap_or((stored.upper, stored.call));
                let bookmark = Bookmark { lower: bookmark.lower.min(limit), ..bookmark };
                table.learn(key, CostBounds { bookmark, ..CostBounds::new(stored.lower, upper, call) });
            }
            return Err(Halt);
        }
        if let Some((total, call)) = best {
            known.upper = total;
            known.call = call;
            // With threads a later call may have come in first.
            known.is_first_best =
                self.breadth == Breadth::Full && !self.problem.is_worth_threads(key.set.len());
        }
        known.lower = limit.min(known.upper);

        // Step 5: remember the result, keeping a beam's bound apart from the proven one.
        let learnt = match self.breadth {
            Breadth::Full => known,
            Breadth::Beam(beam_width) => {
                CostBounds { lower: stored.lower, beam_lower: known.lower, beam_width, ..known }
            }
        };
        table.learn(key, learnt);
        if let Some((map, twin)) = twin {
            table.learn(twin, learnt.relabelled(map));
        }
        Ok(known)
    }

    /// The canonical form of a set, where a search costs so much more that it pays to look for it.
    fn canonical_twin(&mut self, key: Key<'_>) -> Result<Option<(Relabelling, Vec<Code>)>, Halt> {
        let smallest = if self.problem.goal.possible_only { 5 * SMALLEST_TWIN } else { SMALLEST_TWIN };
        if self.breadth != Breadth::Full || key.set.len() < smallest {
            return Ok(None);
        }
        self.meter.spend(3 * key.set.len())?;
        Ok(Some(canonical(self.problem.space.rules, key.set)))
    }

    /// What the table holds about a set, or else the least bound of any call.
    pub fn look_up(&mut self, key: Key<'_>) -> Result<CostBounds, Halt> {
        if let Some(known) = self.at_a_glance(key) {
            return self.meter.spend(key.set.len() / 2).map(|()| known);
        }
        if let Some(known) = self.problem.table.get(key) {
            return Ok(known);
        }
        let findings = self.scanner.scan(key, IMPOSSIBLE, Wanted::Least);
        let (upper, call) = findings.settled.unwrap_or((IMPOSSIBLE, key.set[0]));
        // Of the calls that settle a set, the scan names a candidate only if that comes first.
        let is_first_best =
            upper < IMPOSSIBLE && !self.problem.size_bound.is_priced() && key.set.contains(&call);
        let known = CostBounds { is_first_best, ..CostBounds::new(findings.limit, upper, call) };
        self.problem.table.learn(key, known);
        self.meter.charge(findings.work)?;
        Ok(known)
    }

    /// The cost of a tiny set in which a candidate tells all the others apart. That meets the bound
    /// by size, and is quicker to see than to look up.
    fn at_a_glance(&self, key: Key<'_>) -> Option<CostBounds> {
        if key.set.len() > LARGEST_AT_A_GLANCE || key.calls_left.0 < 2 {
            return None;
        }
        let tells_apart = |call: &&Code| {
            let mut replies = key.set.iter().map(|&secret| call.score(secret));
            let add = |seen: u64, bit: u64| (seen & bit == 0).then_some(seen | bit);
            replies.try_fold(0, |seen, reply| add(seen, 1 << (8 * reply.eat() + reply.bite()))).is_some()
        };
        let call = *key.set.iter().find(tells_apart)?;
        let cost = self.problem.size_bound.least_cost(key.set.len(), key.calls_left);
        Some(CostBounds { is_first_best: true, ..CostBounds::new(cost, cost, call) })
    }

    /// A beam may also trust the bound of one that was at least as wide.
    pub fn as_seen(&self, known: CostBounds) -> CostBounds {
        match self.breadth {
            Breadth::Beam(width) if known.beam_width >= width => {
                CostBounds { lower: known.lower.max(known.beam_lower).min(known.upper), ..known }
            }
            _ => known,
        }
    }

    /// The calls to try for a cost below `limit`, most promising first.
    pub fn calls_to_try(&mut self, key: Key<'_>, limit: Cost) -> Result<Vec<BoundedCall>, Halt> {
        let mut findings = self.scanner.scan(key, limit, Wanted::All);
        self.meter.charge(findings.work)?;
        if let Some(share) = self.problem.share.filter(|_| key.set.len() == self.problem.largest_set()) {
            findings.calls.retain(|bounded| share.has(bounded));
        }
        if let Breadth::Beam(width) = self.breadth {
            // Calls whose parts have the same sizes are mostly alike, so a beam takes one of them.
            findings.calls.dedup_by_key(|bounded| bounded.estimate);
            findings.calls.truncate(width.into());
        }
        Ok(findings.calls)
    }
}
