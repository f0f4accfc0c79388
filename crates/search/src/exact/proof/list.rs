//! The list of a proof's jobs, as it is stored.

use std::collections::HashSet;

use numeron_rules::{Code, Row, Rules};
use serde::{Deserialize, Serialize};

use super::split::Piece;
use super::{Proof, positions};
use crate::exact::checkpoint::{CheckpointError, sealed, unsealed};
use crate::exact::size_bound::SizeBound;
use crate::exact::{Calls, Goal, Job};
use crate::partition::Partition;

const FORMAT: &str = "numeron-proof";
const VERSION: u8 = 2;

/// Codes are indices into the calls of the game.
#[derive(Serialize, Deserialize)]
struct Stored {
    rules: Rules,
    goal: Goal,
    to_beat: Vec<usize>,
    jobs: Vec<StoredJob>,
    /// The index of each job that was split, with its pieces. This is new in version 2.
    #[serde(default)]
    splits: Vec<(usize, Vec<Piece>)>,
}

#[derive(Serialize, Deserialize)]
struct StoredJob {
    /// EAT and BITE for the first call.
    after: Option<(u8, u8)>,
    call: usize,
}

fn counts(after: &[Row]) -> Option<(u8, u8)> {
    after.first().map(|row| (row.reply.eat(), row.reply.bite()))
}

impl Proof {
    /// The list of jobs as text, in the manner of a [checkpoint](crate::Solver::checkpoint). What the jobs
    /// find is kept in their own checkpoints.
    pub fn text(&self) -> String {
        let codes = self.rules.calls();
        let index = |code: &Code| codes.partition_point(|other| other < code);
        let jobs = self.jobs.iter().filter_map(|job| match job.calls {
            Calls::One(call) => Some(StoredJob { after: counts(&job.after), call: index(&call) }),
            Calls::Share(_) => None,
        });
        let stored = Stored {
            rules: self.rules,
            goal: self.goal,
            to_beat: self.to_beat.listing().iter().map(index).collect(),
            jobs: jobs.collect(),
            splits: self.splits.iter().map(|split| (split.job, split.pieces.clone())).collect(),
        };
        sealed(FORMAT, VERSION, &stored)
    }

    /// Reads a [`text`](Proof::text). The list only numbers the jobs: they are worked out again, and any that
    /// it lacks come after its own.
    ///
    /// # Errors
    /// If it is of a later version or does not hold together.
    pub fn read(text: &str) -> Result<Proof, CheckpointError> {
        Proof::from_stored(unsealed(FORMAT, VERSION, text)?.1).ok_or(CheckpointError::Damaged)
    }

    fn from_stored(stored: Stored) -> Option<Proof> {
        let codes = stored.rules.calls();
        let listing: Option<Vec<Code>> =
            stored.to_beat.iter().map(|&index| codes.get(index).copied()).collect();
        let mut proof = Proof::without_jobs(stored.rules, stored.goal, &listing?)?;
        let needed = Proof::new(stored.rules, stored.goal, proof.to_beat.clone())?.jobs;
        let size_bound = SizeBound::new(stored.rules);
        let positions = Vec::from_iter(
            positions(&proof.to_beat).map(|(after, tree)| (proof.candidates(&after), after, tree.total())),
        );
        for job in &stored.jobs {
            let &(ref set, ref after, limit) =
                positions.iter().find(|(_, after, _)| counts(after) == job.after)?;
            let call = *codes.get(job.call)?;
            let calls_left = proof.goal_after(after.len()).calls_left();
            let bound = size_bound.least_cost_of_split(set.len(), &Partition::new(set, call), calls_left);
            let lower = bound.min(limit.into()) as u32;
            proof.jobs.push(Job {
                after: after.clone(),
                calls: Calls::One(call),
                limit,
                lower,
                better: None,
            });
        }
        let listed: HashSet<_> = proof.jobs.iter().map(|job| (counts(&job.after), job.calls)).collect();
        proof
            .jobs
            .extend(needed.into_iter().filter(|job| !listed.contains(&(counts(&job.after), job.calls))));
        stored.splits.into_iter().try_for_each(|(job, pieces)| proof.add_split(job, pieces).map(drop))?;
        Some(proof)
    }
}

#[cfg(test)]
#[test]
fn a_list_can_neither_raise_a_bound_nor_drop_a_job() {
    let rules = Rules::new(3, 6, false).unwrap();
    let proof = Proof::new(rules, Goal::default(), crate::Tree::grow(&rules.codes(), &|set| set[0])).unwrap();
    let mut boastful = proof.clone();
    boastful.jobs.iter_mut().for_each(|job| job.lower = job.limit);
    assert!(boastful.lower_bound() > proof.lower_bound());
    assert_eq!(Proof::read(&boastful.text()).unwrap().lower_bound(), proof.lower_bound());
    boastful.jobs.truncate(1);
    let read = Proof::read(&boastful.text()).unwrap();
    assert_eq!((read.jobs.len(), read.lower_bound()), (proof.jobs.len(), proof.lower_bound()));
}
