//! A search's state, to go on from later.

use numeron_rules::{Code, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::bounds_table::{Bookmark, CostBounds};
use super::job::Calls;
use super::size_bound::IMPOSSIBLE;
use super::solver::SolverStage;
use super::{CallsLeft, Cost, Goal, Problem, Solver};
use crate::order::ranked;
use crate::tree::Tree;

/// The most candidates, over all sets, that a checkpoint keeps. Larger sets go first.
const MOST_CODES: usize = 1_000_000;

const FORMAT: &str = "numeron-checkpoint";
const VERSION: u8 = 3;
/// How version 1 writes [`IMPOSSIBLE`].
const IMPOSSIBLE_1: Cost = 1 << 26;

/// The state of a [`Solver`]: its strategy, its bound and the results that took the most work.
/// Codes are indices into the calls of the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Checkpoint {
    rules: (usize, usize, bool),
    goal: Goal,
    candidates: usize,
    /// See [`Solver::subject`]. This and the next are new in version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    subject: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shortening: bool,
    stage: SolverStage,
    best: Option<Vec<u32>>,
    lower: Cost,
    work: u64,
    nodes: u64,
    sets: Vec<SolvedSet>,
}

impl Checkpoint {
    fn upgrade_from_version_1(&mut self) {
        let in_sets = self.sets.iter_mut().flat_map(|set| [&mut set.lower, &mut set.upper, &mut set.beam.1]);
        let costs = in_sets.chain([&mut self.lower]);
        costs.filter(|cost| **cost > IMPOSSIBLE_1 / 2).for_each(|cost| *cost = IMPOSSIBLE);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SolvedSet {
    set: Vec<u32>,
    calls_left: CallsLeft,
    lower: Cost,
    upper: Cost,
    call: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    first: bool,
    beam: (u16, Cost),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bookmark: Option<Bookmark>,
}

/// Why a search cannot go on from a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

/// A line with the format, the version and a SHA-256, then the JSON.
pub(super) fn sealed(format: &str, version: u8, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("every key is a string");
    format!("{format} {version} {}\n{json}\n", checksum(&json))
}

/// Reads what [`sealed`] wrote, in a version up to `newest`.
pub(super) fn unsealed<T: DeserializeOwned>(
    format: &str,
    newest: u8,
    text: &str,
) -> Result<(u8, T), CheckpointError> {
    let (header, json) = text.trim_end().split_once('\n').ok_or(CheckpointError::Damaged)?;
    let [name, version, ref sum @ ..] = header.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(CheckpointError::Damaged);
    };
    match version.parse().ok().filter(|version| (1..=newest).contains(version)) {
        None if name == format => Err(CheckpointError::Newer),
        Some(version) if name == format && sum == [checksum(json)] => {
            Ok((version, serde_json::from_str(json).map_err(|_| CheckpointError::Damaged)?))
        }
        _ => Err(CheckpointError::Damaged),
    }
}

fn shape(rules: Rules) -> (usize, usize, bool) {
    (rules.digits(), rules.symbols(), rules.repeats())
}

/// The [plain](Rules::plain) rules, unless their shape says it all.
fn beyond_shape(rules: Rules) -> Option<Rules> {
    Some(rules.plain())
        .filter(|&plain| Rules::new(rules.digits(), rules.symbols(), rules.repeats()) != Ok(plain))
}

impl Solver {
    /// The state between two steps, as text: a line with the format, the version and a SHA-256,
    /// then JSON. A resumed search trusts the bounds, so the checksum guards its proofs.
    pub fn checkpoint(&self) -> String {
        sealed(FORMAT, VERSION, &self.state())
    }

    /// A checksum of what sets this search apart from one for the least total of a whole game, if
    /// anything does: its candidates, its prices, the job that it does, and rules beyond its shape.
    pub(super) fn subject(&self) -> Option<String> {
        let Problem { space, size_bound, goal, .. } = &self.problem;
        let is_whole = self.candidates.len() == space.rules.code_count();
        let rules = beyond_shape(space.rules);
        let is_plain = is_whole && !size_bound.is_priced() && !goal.least_worst && self.task.is_none();
        (!is_plain || rules.is_some()).then(|| {
            let (call, limit) = match self.task.as_ref().map(|task| (task.calls, task.limit)) {
                Some((Calls::One(call), limit)) => (Some(call), json!(limit)),
                Some((Calls::Share(share), limit)) => (None, json!([limit, share.index, share.of])),
                None => (None, json!(null)),
            };
            let codes = self.candidates.iter().copied().chain(call);
            let digits: String = codes.flat_map(Code::digits).map(|digit| char::from(b'0' + digit)).collect();
            let search = json!([digits, size_bound.prices, limit]);
            checksum(&if rules.is_some() { json!([rules, search]) } else { search }.to_string())
        })
    }

    fn state(&self) -> Checkpoint {
        let rules = self.problem.space.rules;
        let table = &self.problem.table;
        let codes = rules.calls();
        let index = |code: &Code| codes.partition_point(|other| other < code) as u32;

        let mut codes_by_size = vec![0; self.candidates.len() + 1];
        table.for_each(|set, _, _| codes_by_size[set.len()] += set.len());
        let running_sums = codes_by_size.iter().rev().scan(0, |sum, codes| {
            *sum += codes;
            Some(*sum)
        });
        let smallest = codes_by_size.len() - running_sums.take_while(|&sum| sum <= MOST_CODES).count();
        let mut sets = Vec::new();
        table.for_each(|set, calls_left, known| {
            let bookmark = Some(known.bookmark).filter(|bookmark| bookmark.lower > known.lower);
            // A proof has many jobs, and one that is done needs only its result.
            if (set.len() >= smallest || bookmark.is_some()) && !(self.task.is_some() && self.is_done()) {
                sets.push(SolvedSet {
                    set: set.iter().map(index).collect(),
                    calls_left,
                    lower: known.lower,
                    upper: known.upper,
                    call: index(&known.call),
                    first: known.is_first_best,
                    beam: (known.beam_width, known.beam_lower),
                    bookmark,
                });
            }
        });
        let sets = ranked(sets, |solved| -(solved.set.len() as i64));

        Checkpoint {
            rules: shape(rules),
            goal: self.problem.goal,
            candidates: self.candidates.len(),
            subject: self.subject(),
            shortening: self.is_shortening,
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
        let (version, mut saved): (_, Checkpoint) = unsealed(FORMAT, VERSION, text)?;
        let rules = self.problem.space.rules;
        let has_same_subject = if version == 1 {
            // It knows its candidates only by their number.
            saved.upgrade_from_version_1();
            !self.problem.size_bound.is_priced() && self.task.is_none() && beyond_shape(rules).is_none()
        } else {
            saved.subject == self.subject()
        };
        if !has_same_subject
            || (saved.rules, saved.goal, saved.candidates)
                != (shape(rules), self.problem.goal, self.candidates.len())
        {
            return Err(CheckpointError::OtherSearch);
        }
        let codes = rules.calls();
        let code = |&index: &u32| codes.get(index as usize).copied().ok_or(CheckpointError::Damaged);
        let decode = |indices: &[u32]| indices.iter().map(code).collect::<Result<Vec<Code>, _>>();
        if let Some(listing) = &saved.best {
            let tree = Tree::from_listing(&self.candidates, &mut decode(listing)?.into_iter());
            self.best = Some(tree.ok_or(CheckpointError::Damaged)?);
        }
        self.is_shortening = saved.shortening;
        let is_done_unproven =
            saved.stage == SolverStage::Done && self.task.is_none() && saved.lower < self.upper();
        if self.upper() < saved.lower || is_done_unproven {
            return Err(CheckpointError::Damaged);
        }
        for solved in &saved.sets {
            let SolvedSet { lower, upper, first: is_first_best, beam: (beam_width, beam_lower), .. } =
                *solved;
            let set = decode(&solved.set)?;
            let by_size = self.problem.size_bound.least_cost(set.len(), solved.calls_left);
            if set.len() > self.candidates.len() || upper > IMPOSSIBLE || !(by_size..=upper).contains(&lower)
            {
                return Err(CheckpointError::Damaged);
            }
            let (call, bookmark) = (code(&solved.call)?, solved.bookmark.unwrap_or_default());
            let known = CostBounds { lower, upper, call, is_first_best, beam_lower, beam_width, bookmark };
            self.problem.table.learn(self.problem.key(&set, solved.calls_left), known);
        }
        // A job that was split may have come further since, by the jobs that it made.
        if self.task.is_none() || !self.is_done() && self.lower <= saved.lower {
            (self.stage, self.lower) = (saved.stage, saved.lower);
        }

        self.work = saved.work;
        self.nodes = saved.nodes;
        Ok(self)
    }
}
