//! A job that is too large for one machine, split again.
//!
//! A call is refuted once the bounds of its parts add up to its limit. So each part gets a limit of its own, from
//! a short search, and its calls are dealt out in shares. A share is split by dealing its calls out further.
//! If a part turns out to cost less than its limit, the call's own job is open again, and starts from what is proven.

use std::ops::Range;

use numeron_rules::{Code, Row};
use serde::{Deserialize, Serialize};

use super::Proof;
use crate::exact::size_bound::SizeBound;
use crate::exact::{CallShare, Calls, Cost, Job, Solver};
use crate::partition::Partition;

/// The work of the search that sets the limit of a part.
const SURVEY_WORK: u64 = 100_000_000;
/// The work of a proof grows as about this power of the candidates.
const GROWTH: i32 = 6;

/// How one set of a split job is dealt out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Piece {
    limit: u32,
    shares: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Split {
    /// The index of the job that was split.
    pub job: usize,
    /// One for each of its [sets](Proof::sets_of).
    pub pieces: Vec<Piece>,
    /// The jobs that it made, piece by piece.
    jobs: Range<usize>,
}

/// What is known of a part before it is dealt out.
struct Survey {
    /// The bound that jobs have proven.
    lower: Cost,
    /// The best total in sight.
    upper: Cost,
    /// Its share of the slack between those totals and the call's limit. A part that is quick to solve needs none.
    weight: Cost,
    /// A guess at its work, in proportion to that of the others.
    work: f64,
}

impl Proof {
    /// The most jobs that splits may bring a proof to.
    pub const MOST_JOBS: usize = 100_000;

    /// Splits a job into about `count` new ones, and returns their indices. `None` if there is no such job, or it
    /// is done, or the jobs would pass [`Proof::MOST_JOBS`].
    pub fn split(&mut self, index: usize, count: u32) -> Option<Range<usize>> {
        let job = self.jobs.get(index).filter(|job| !job.is_done())?;
        let pieces = match job.calls {
            Calls::One(_) => self.survey(index, count),
            Calls::Share(_) => vec![Piece { limit: job.limit, shares: count }],
        };
        self.add_split(index, pieces)
    }

    /// The indices of the jobs to run now: those that are still needed, and do not wait for jobs of their own.
    pub fn open_jobs(&self) -> Vec<usize> {
        let mut is_open = Vec::from_iter(self.jobs.iter().map(|job| !job.is_done()));
        for split in &self.splits {
            if !is_open[split.job] {
                is_open[split.jobs.clone()].fill(false);
            }
        }
        for split in &self.splits {
            is_open[split.job] &= !is_open[split.jobs.clone()].contains(&true);
        }
        (0..is_open.len()).filter(|&index| is_open[index]).collect()
    }

    /// Whether a job has been split, so that it gains by what other jobs have found.
    pub fn is_split(&self, index: usize) -> bool {
        self.splits.iter().any(|split| split.job == index)
    }

    /// How many jobs there were before any split.
    pub(super) fn first_jobs(&self) -> usize {
        self.splits.first().map_or(self.jobs.len(), |split| split.jobs.start)
    }

    /// The sets that a split deals out, each with its rows: the parts of a job's call, or the set of a share.
    fn sets_of(&self, index: usize) -> Vec<(Vec<Row>, Vec<Code>)> {
        let Job { after, calls, .. } = &self.jobs[index];
        let set = self.candidates(after);
        let Calls::One(call) = *calls else { return vec![(after.clone(), set)] };
        let with_rows = |part: &[Code]| ([&after[..], &[Row::scored(call, part[0])]].concat(), part.to_vec());
        Partition::new(&set, call).misses().map(with_rows).collect()
    }

    fn bound_by_size(&self, after: &[Row], set: &[Code]) -> Cost {
        SizeBound::new(self.rules).least_cost(set.len(), self.goal_after(after.len()).calls_left())
    }

    /// The jobs of each split of a job for the set after some rows, where it has any.
    fn shares(&self, index: usize, after: &[Row]) -> impl Iterator<Item = Vec<&Job>> {
        let splits = self.splits.iter().filter(move |split| split.job == index);
        splits
            .map(move |split| {
                Vec::from_iter(self.jobs[split.jobs.clone()].iter().filter(|job| job.after == after))
            })
            .filter(|shares| !shares.is_empty())
    }

    /// The best bound that the splits of a job have proven for one of its sets.
    fn bound(&self, index: usize, after: &[Row], set: &[Code]) -> Cost {
        let bounds = self.shares(index, after).filter_map(|shares| shares.iter().map(|job| job.lower).min());
        bounds.map(Cost::from).fold(self.bound_by_size(after, set), Cost::max)
    }

    /// Each part of a job's call with its proven bound, if the job has been split.
    pub(super) fn proven_parts(&self, index: usize) -> Vec<(Vec<Code>, Cost)> {
        if !self.is_split(index) || matches!(self.jobs[index].calls, Calls::Share(_)) {
            return Vec::new();
        }
        self.sets_of(index)
            .into_iter()
            .map(|(after, part)| (part.clone(), self.bound(index, &after, &part)))
            .collect()
    }

    /// Gives what a job has found to the one whose split made it, and so on up.
    pub(super) fn pass_up(&mut self, index: usize) {
        let Some(split) = self.splits.iter().find(|split| split.jobs.contains(&index)).cloned() else {
            return;
        };
        let sets = self.sets_of(split.job);
        let bounds: Cost = sets.iter().map(|(after, set)| self.bound(split.job, after, set)).sum();
        let (lower, better) = match self.jobs[split.job].calls {
            Calls::One(_) => (self.candidates(&self.jobs[split.job].after).len() as Cost + bounds, None),
            Calls::Share(_) => {
                let mut found = self.jobs[split.jobs].iter().filter_map(|job| job.better.as_ref());
                (bounds, found.find(|tree| Cost::from(tree.total()) == bounds).cloned())
            }
        };
        let job = &mut self.jobs[split.job];
        if job.better.is_none() {
            job.lower = job.lower.max(lower.min(job.limit.into()) as u32);
            job.better = better.filter(|tree| tree.total() == job.lower);
        }
        self.pass_up(split.job);
    }

    /// Sets limits for the parts of a job's call, which add up to its own where the call looks no better.
    fn survey(&self, index: usize, count: u32) -> Vec<Piece> {
        let (job, sets) = (&self.jobs[index], self.sets_of(index));
        let survey = |(after, part): &(Vec<Row>, Vec<Code>)| {
            let mut solver = Solver::new(self.rules, part, self.goal_after(after.len()));
            while !solver.is_done() && solver.work() < SURVEY_WORK {
                solver.step(SURVEY_WORK - solver.work(), &|| false);
            }
            let found = self.shares(index, after).flatten().filter_map(|job| job.better.as_ref());
            let upper =
                found.map(|tree| tree.total().into()).fold(solver.upper(), Cost::min).min(job.limit.into());
            let lower = self.bound(index, after, part);
            let size = if lower < upper { part.len() as Cost } else { 0 };
            Survey {
                lower,
                upper,
                weight: if solver.is_done() { 0 } else { size },
                work: (size as f64).powi(GROWTH),
            }
        };
        let parts = Vec::from_iter(sets.iter().map(survey));
        let in_sight =
            self.candidates(&job.after).len() as Cost + parts.iter().map(|part| part.upper).sum::<Cost>();
        let slack = in_sight.saturating_sub(job.limit.into());
        let weights = parts.iter().map(|part| part.weight).sum::<Cost>().max(1);
        let work: f64 = parts.iter().map(|part| part.work).sum();
        let piece = |part: &Survey| {
            let limit = part.upper.saturating_sub(slack * part.weight / weights);
            let shares = (f64::from(count) * part.work / work).round().max(1.0) as u32;
            Piece { limit: limit as u32, shares: if limit > part.lower { shares } else { 0 } }
        };
        parts.iter().map(piece).collect()
    }

    /// Makes the jobs of a split. Whatever the pieces are, the shares of each hold all the calls in question.
    pub(super) fn add_split(&mut self, index: usize, pieces: Vec<Piece>) -> Option<Range<usize>> {
        let whole = match self.jobs.get(index)?.calls {
            Calls::One(_) => CallShare { index: 0, of: 1 },
            Calls::Share(share) => share,
        };
        let (sets, first) = (self.sets_of(index), self.jobs.len());
        let end = pieces.iter().try_fold(first, |end, piece| end.checked_add(piece.shares as usize))?;
        let can_be_counted = pieces.iter().all(|piece| whole.of.checked_mul(piece.shares).is_some());
        if end > Proof::MOST_JOBS || !can_be_counted || pieces.len() != sets.len() {
            return None;
        }
        for (&Piece { limit, shares }, (after, set)) in pieces.iter().zip(sets) {
            let lower = self.bound_by_size(&after, &set).min(limit.into()) as u32;
            self.jobs.extend((0..shares).map(|at| {
                let share = CallShare { index: whole.index + at * whole.of, of: whole.of * shares };
                Job { after: after.clone(), calls: Calls::Share(share), limit, lower, better: None }
            }));
        }
        self.splits.push(Split { job: index, pieces, jobs: first..end });
        Some(first..end)
    }
}
