//! The order of work: a quick strategy first, then wider beams and attempts at a proof in turn.

use numeron_rules::{Code, Rules};

use super::bounds_table::{BoundsTable, Key};
use super::search::{Breadth, Searcher, larger_parts};
use super::size_bound::IMPOSSIBLE;
use super::{Goal, Problem};
use crate::budget::{Budget, Halt, StopCheck};
use crate::one_step::Measure;
use crate::parallel;
use crate::partition::Partition;
use crate::tree::Tree;

/// The work of a short step. Steps grow with the search, so that each gets further than the last
/// even when the table cannot hold what that one found.
const SHORTEST_STEP: u64 = 20_000_000;
/// Up to this many candidates a proof is likely, and gets most of the work.
const PROVABLE: usize = 10_000;

/// What the next step works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    /// A first strategy, by entropy.
    Start,
    /// A better strategy, with a beam that has taken this much work so far.
    Beam {
        width: u16,
        work: u64,
    },
    /// A proof or a higher bound, for this much more work, after the beam of this width.
    Proof {
        width: u16,
        work: u64,
    },
    Done,
}

/// A search for the strategy with the least total of calls. It works in steps, and holds its best
/// strategy and lower bound between them.
///
/// ```
/// use numeron_rules::Rules;
/// use numeron_search::{Goal, Solver};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules, &rules.codes(), Goal::default());
/// while !solver.is_done() {
///     solver.step(u64::MAX, &|| false);
/// }
/// assert_eq!(solver.best().map(|strategy| strategy.tally().total()), Some(3575));
/// ```
pub struct Solver {
    pub(super) problem: Problem,
    pub(super) candidates: Vec<Code>,
    pub(super) stage: Stage,
    pub(super) best: Option<Tree>,
    pub(super) lower: u32,
    pub(super) work: u64,
    pub(super) nodes: u64,
}

impl Solver {
    /// The bytes that the table of solved sets may take unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 768 << 20;

    /// A search over `candidates` on one thread, where equal work gives equal results.
    ///
    /// # Panics
    /// If there is no candidate.
    pub fn new(rules: Rules, candidates: &[Code], goal: Goal) -> Solver {
        assert!(!candidates.is_empty(), "a search needs a candidate");
        let problem = Problem::new(rules, goal, candidates.len());
        let lower = problem.size_bound.least_total(candidates.len(), problem.calls_allowed());
        let stage = if lower == IMPOSSIBLE { Stage::Done } else { Stage::Start };
        Solver { problem, candidates: candidates.to_vec(), stage, best: None, lower, work: 0, nodes: 0 }
    }

    /// Caps the table of solved sets at `bytes`, and empties it.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Solver {
        self.problem.table = BoundsTable::new(bytes);
        self
    }

    /// Uses all threads. A finished search gives the same strategy as on one.
    #[must_use]
    pub fn with_threads(mut self) -> Solver {
        self.problem.uses_threads = parallel::threads() > 1;
        self
    }

    /// The best strategy so far. After one step there is one, unless the goal limits the calls.
    pub fn best(&self) -> Option<&Tree> {
        self.best.as_ref()
    }

    /// A proven bound: no strategy has a lower total. `None` if none meets the goal.
    pub fn lower_bound(&self) -> Option<u32> {
        (self.lower < IMPOSSIBLE).then_some(self.lower)
    }

    /// Whether the best strategy is proven to be so, or it is proven that there is none.
    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// The sets scanned so far. On one thread the count changes only if the search does.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The work so far. A core does some 20 million units a second.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Searches on for a while, and for no more than about `most_work`.
    pub fn step(&mut self, most_work: u64, should_stop: StopCheck<'_>) {
        let stage_work = if let Stage::Proof { work, .. } = self.stage { work } else { u64::MAX };
        let budget =
            Budget::new(SHORTEST_STEP.max(self.work / 16).min(stage_work).min(most_work), should_stop);
        self.stage = match self.stage {
            Stage::Start => {
                self.best = self.greedy(most_work, should_stop);
                Stage::Beam { width: 2, work: 0 }
            }
            Stage::Beam { width, work } => match (self.widen(&budget, width), work + budget.work()) {
                (Err(Halt), work) => Stage::Beam { width, work },
                (Ok(()), work) if self.is_provable() => {
                    Stage::Proof { width, work: 16 * work + SHORTEST_STEP }
                }
                (Ok(()), work) => Stage::Proof { width, work: work / 4 + 1 },
            },
            Stage::Proof { width, work } => match (self.prove(&budget), work.saturating_sub(budget.work())) {
                (Ok(()), _) => Stage::Done,
                (Err(Halt), 0) => Stage::Beam { width: width.saturating_add(width / 2), work: 0 },
                (Err(Halt), work) => Stage::Proof { width, work },
            },
            Stage::Done => return,
        };
        // The slack covers a step too short to count, so that `work` always moves.
        self.work += budget.work().max(1);
        self.nodes += budget.nodes();
        self.lower = self.lower.max(self.bound_from_table(should_stop).unwrap_or(0));
    }

    fn is_provable(&self) -> bool {
        self.candidates.len() <= PROVABLE
    }

    fn root(&self) -> Key<'_> {
        Key::new(&self.candidates, self.problem.calls_allowed())
    }

    /// Where entropy all the way would take more than `most_work`, it picks only the first call so.
    /// The rest are plain candidates then, as they are once it is told to stop.
    fn greedy(&self, most_work: u64, should_stop: StopCheck<'_>) -> Option<Tree> {
        let Problem { goal, space, .. } = &self.problem;
        let is_affordable = self.candidates.len() as u64 * space.codes.len() as u64 / 256 <= most_work;
        let smallest_by_entropy = if is_affordable { 21 } else { self.candidates.len().max(21) };
        let tree = Tree::grow(&self.candidates, &|set| {
            let probes = !goal.possible_only && set.len() >= smallest_by_entropy && !should_stop();
            probes
                .then(|| Measure::Entropy.lowest_best_call(space.rules, set))
                .flatten()
                .unwrap_or(set[set.len() / 2])
        });
        goal.max_calls.is_none_or(|most| tree.tally().worst() <= most.into()).then_some(tree)
    }

    fn widen(&mut self, budget: &Budget<'_>, width: u16) -> Result<(), Halt> {
        let mut searcher = Searcher::new(&self.problem, budget, Breadth::Beam(width));
        let calls = self.problem.calls_allowed();
        let Some(best) = &self.best else {
            self.best = searcher.strategy(&self.candidates, calls)?;
            return Ok(());
        };
        let (best, outcome) = searcher.refine(best, &self.candidates, calls);
        self.best = Some(best);
        outcome
    }

    fn prove(&mut self, budget: &Budget<'_>) -> Result<(), Halt> {
        let mut searcher = Searcher::new(&self.problem, budget, Breadth::Full);
        // With no proof in sight, raise the bound in small steps, each of which stands.
        let upper = self.best.as_ref().map_or(0, Tree::total);
        while !self.is_provable() && self.lower < upper {
            let root = Key::new(&self.candidates, self.problem.calls_allowed());
            self.lower = searcher.search(root, upper.min(self.lower + root.set.len() as u32 / 256))?.lower;
        }
        self.best = searcher.strategy(&self.candidates, self.problem.calls_allowed())?;
        self.lower = self.best.as_ref().map_or(IMPOSSIBLE, Tree::total);
        Ok(())
    }

    /// The least, over the first calls, of what is proven about their parts.
    fn bound_from_table(&self, should_stop: StopCheck<'_>) -> Result<u32, Halt> {
        if self.is_done() || self.candidates.len() < self.problem.space.codes.len() {
            return Err(Halt);
        }
        let budget = Budget::new(u64::MAX, should_stop);
        let root = self.root();
        let Problem { table, size_bound, .. } = &self.problem;
        let calls_left = root.calls_left.after_call();
        let by_size = |part: &[Code]| size_bound.least_total(part.len(), calls_left);
        let gain = |part: &[Code]| {
            table.get(Key::new(part, calls_left)).map_or(0, |known| known.lower - by_size(part))
        };
        let calls = Searcher::new(&self.problem, &budget, Breadth::Full).calls_to_try(root, IMPOSSIBLE)?;
        let bounds = calls.iter().map(|bounded| {
            let partition = Partition::new(root.set, bounded.call);
            root.set.len() as u32
                + partition
                    .misses()
                    .map(by_size)
                    .chain(larger_parts(&partition).into_iter().map(gain))
                    .sum::<u32>()
        });
        bounds.min().filter(|&bound| bound < IMPOSSIBLE / 2).ok_or(Halt)
    }
}
