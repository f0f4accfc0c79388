//! A search's state, to go on from later.

use std::cmp::Reverse;

use numeron_rules::{Code, Rules};
use serde::{Deserialize, Serialize};

use sha2::{Digest, Sha256};

use super::bounds_table::{Key, Known};
use super::solver::Stage;
use super::{CallsLeft, Goal, Solver};
use crate::tree::Tree;

/// The most candidates, over all sets, that a checkpoint keeps. Larger sets go first.
const MOST_CODES: usize = 1_000_000;

const FORMAT: &str = "numeron-checkpoint";
const VERSION: &str = "1";

/// The state of a [`Solver`]: its strategy, its bound and the results that took the most work.
/// Codes are indices in ascending order.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Checkpoint {
    rules: (usize, usize, bool),
    goal: Goal,
    candidates: usize,
    stage: Stage,
    best: Option<Vec<u32>>,
    lower: u32,
    work: u64,
    nodes: u64,
    sets: Vec<SolvedSet>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SolvedSet {
    set: Vec<u32>,
    calls_left: CallsLeft,
    lower: u32,
    upper: u32,
    call: u32,
    beam: (u16, u32),
}

/// Why a search cannot go on from a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It was made for other rules or another goal.
    #[error("the checkpoint belongs to other rules or limits")]
    OtherSearch,
    /// A later release wrote it.
    #[error("the checkpoint is of a later version")]
    Newer,
    /// Its checksum fails, or its parts do not fit together.
    #[error("the checkpoint is damaged")]
    Damaged,
}

fn checksum(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn shape(rules: Rules) -> (usize, usize, bool) {
    (rules.digits(), rules.symbols(), rules.repeats())
}

impl Solver {
    /// The state between two steps, as text: a line with the format, the version and a SHA-256,
    /// then JSON. A resumed search trusts the bounds, so the checksum guards its proofs.
    pub fn checkpoint(&self) -> String {
        let json = serde_json::to_string(&self.state()).expect("every key is a string");
        format!("{FORMAT} {VERSION} {}\n{json}\n", checksum(&json))
    }

    fn state(&self) -> Checkpoint {
        let rules = self.problem.space.rules;
        let table = &self.problem.table;
        let codes = rules.codes();
        let index = |code: &Code| codes.partition_point(|other| other < code) as u32;

        let mut codes_by_size = vec![0; self.candidates.len() + 1];
        table.for_each(|set, _, _| codes_by_size[set.len()] += set.len());
        let running_sums = codes_by_size.iter().rev().scan(0, |sum, codes| {
            *sum += codes;
            Some(*sum)
        });
        let smallest = codes_by_size.len() - running_sums.take_while(|&sum| sum <= MOST_CODES).count();
        let mut sets = Vec::new();
        table.for_each(|set, calls_left, Known { lower, upper, call, beam_lower, beam_width }| {
            if set.len() >= smallest {
                let set = set.iter().map(index).collect();
                let call = index(&call);
                sets.push(SolvedSet { set, calls_left, lower, upper, call, beam: (beam_width, beam_lower) });
            }
        });
        sets.sort_by_key(|solved| Reverse(solved.set.len()));

        Checkpoint {
            rules: shape(rules),
            goal: self.problem.goal,
            candidates: self.candidates.len(),
            stage: self.stage,
            best: self.best.as_ref().map(|tree| tree.listing().iter().map(index).collect()),
            lower: self.lower,
            work: self.work,
            nodes: self.nodes,
            sets,
        }
    }

    /// Goes on from a checkpoint of the same search.
    ///
    /// # Errors
    /// If it is of another search or does not hold together.
    pub fn resume(mut self, text: &str) -> Result<Solver, CheckpointError> {
        let (header, json) = text.trim_end().split_once('\n').ok_or(CheckpointError::Damaged)?;
        let saved: Checkpoint = match header.split_whitespace().collect::<Vec<_>>()[..] {
            [FORMAT, VERSION, sum] if sum == checksum(json) => {
                serde_json::from_str(json).map_err(|_| CheckpointError::Damaged)?
            }
            [FORMAT, version, ..] if version != VERSION => return Err(CheckpointError::Newer),
            _ => return Err(CheckpointError::Damaged),
        };
        let rules = self.problem.space.rules;
        if (saved.rules, saved.goal, saved.candidates)
            != (shape(rules), self.problem.goal, self.candidates.len())
        {
            return Err(CheckpointError::OtherSearch);
        }
        let codes = rules.codes();
        let code = |&index: &u32| codes.get(index as usize).copied().ok_or(CheckpointError::Damaged);
        let decode = |indices: &[u32]| indices.iter().map(code).collect::<Result<Vec<Code>, _>>();
        if let Some(listing) = &saved.best {
            let tree = Tree::from_listing(&self.candidates, &mut decode(listing)?.into_iter());
            self.best =
                Some(tree.filter(|tree| tree.total() >= saved.lower).ok_or(CheckpointError::Damaged)?);
        }
        for solved in &saved.sets {
            let SolvedSet { lower, upper, beam: (beam_width, beam_lower), .. } = *solved;
            let set = decode(&solved.set)?;
            let by_size = self.problem.size_bound.least_total(set.len(), solved.calls_left);
            if set.len() > self.candidates.len() || !(by_size..=upper).contains(&lower) {
                return Err(CheckpointError::Damaged);
            }
            let known = Known { lower, upper, call: code(&solved.call)?, beam_lower, beam_width };
            self.problem.table.learn(Key::new(&set, solved.calls_left), known);
        }
        self.stage = saved.stage;
        self.lower = saved.lower;
        self.work = saved.work;
        self.nodes = saved.nodes;
        Ok(self)
    }
}
