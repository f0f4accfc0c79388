//! The order of work: a quick strategy first, then wider beams and attempts at a proof in turn.

use numeron_rules::{Code, Rules};

use super::bounds_table::{BoundsTable, Key};
use super::job::Task;
use super::search::{Breadth, Searcher};
use super::size_bound::{IMPOSSIBLE, SizeBound};
use super::{CallsLeft, Cost, Goal, Problem};
use crate::budget::{Budget, Halt, StopCheck};
use crate::one_step::Measure;
use crate::parallel;
use crate::partition::Partition;
use crate::tree::Tree;

/// The work of a short step. Steps grow with the search, since each takes a while to find where the last one ended.
const SHORTEST_STEP: u64 = 20_000_000;
/// The work of a long step, and so the most that a kill can lose: some 20 seconds of one core.
const LONGEST_STEP: u64 = 300_000_000;
/// Up to this many candidates a proof is likely, and gets most of the work.
const PROVABLE: usize = 10_000;
/// The same where only candidates are called, which leaves far fewer calls to refute.
const PROVABLE_BY_CANDIDATES: usize = 40_000;
/// A game of up to this many codes is proven in a fraction of a step.
const QUICK_GAME: usize = 1500;

/// What the next step works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SolverStage {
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

/// The work of one step. If that ends, it names the next stage where this is not the usual one.
type Seek = fn(&mut Solver, &Budget<'_>, Breadth) -> Result<Option<SolverStage>, Halt>;

impl SolverStage {
    const FIRST_BEAM: SolverStage = SolverStage::Beam { width: 2, work: 0 };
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
    pub(super) stage: SolverStage,
    pub(super) best: Option<Tree>,
    /// No strategy that meets the goal costs less.
    pub(super) lower: Cost,
    /// Whether it seeks a strategy with a shorter worst case than `best`, whatever its total.
    pub(super) is_shortening: bool,
    /// Set if it does one [`Job`](super::Job) of a proof.
    pub(super) task: Option<Task>,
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
        let lower = problem.size_bound.least_cost(candidates.len(), goal.calls_left());
        let stage = if lower == IMPOSSIBLE { SolverStage::Done } else { SolverStage::Start };
        let (candidates, is_shortening) = (candidates.to_vec(), goal.least_worst);
        Solver { problem, candidates, stage, best: None, lower, is_shortening, task: None, work: 0, nodes: 0 }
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
        let Problem { size_bound, space, .. } = &self.problem;
        let by_size = || SizeBound::new(space.rules).least_cost(self.candidates.len(), CallsLeft::UNLIMITED);
        (self.lower < IMPOSSIBLE).then(|| if size_bound.is_priced() { by_size() } else { self.lower } as u32)
    }

    /// Whether it is proven, for [`Goal::least_worst`], that no strategy has a shorter worst case.
    pub fn has_least_worst(&self) -> bool {
        self.problem.goal.least_worst && !self.is_shortening
    }

    /// Whether the best strategy is proven to be so, or it is proven that there is none.
    pub fn is_done(&self) -> bool {
        self.stage == SolverStage::Done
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
        self.problem.kinship = self.problem.space.kinship();
        self.advance(most_work, should_stop, Solver::seek_goal);
        if !self.is_shortening && self.task.is_none() {
            self.lower = self.lower.max(self.bound_from_table(should_stop).unwrap_or(0));
        }
    }

    /// A step towards the least total that leaves out what only a long search needs. The pages take
    /// no other, and so do not download the rest.
    pub(crate) fn step_briefly(&mut self, most_work: u64) {
        self.advance(most_work, &|| false, Solver::seek_cost);
    }

    fn advance(&mut self, most_work: u64, should_stop: StopCheck<'_>, seek: Seek) {
        let stage_work = if let SolverStage::Proof { work, .. } = self.stage { work } else { u64::MAX };
        let budget = Budget::new(
            self.work.clamp(SHORTEST_STEP, LONGEST_STEP).min(stage_work).min(most_work),
            should_stop,
        );
        self.stage = match self.stage {
            SolverStage::Start => {
                let has_time = most_work >= SHORTEST_STEP && !should_stop();
                if self.is_quick() && has_time && seek(self, &budget, Breadth::Full).is_ok() {
                    SolverStage::Done
                } else {
                    self.best = self.greedy(most_work, should_stop);
                    SolverStage::FIRST_BEAM
                }
            }
            SolverStage::Beam { width, work } => {
                match (seek(self, &budget, Breadth::Beam(width)), work + budget.work()) {
                    (Err(Halt), work) => SolverStage::Beam { width, work },
                    (Ok(Some(stage)), _) => stage,
                    (Ok(None), work) if self.is_provable() => {
                        SolverStage::Proof { width, work: 16 * work + SHORTEST_STEP }
                    }
                    (Ok(None), work) => SolverStage::Proof { width, work: work + 1 },
                }
            }
            SolverStage::Proof { width, work } => {
                match (seek(self, &budget, Breadth::Full), work.saturating_sub(budget.work())) {
                    (Ok(stage), _) => stage.unwrap_or(SolverStage::Done),
                    (Err(Halt), 0) => SolverStage::Beam { width: width.saturating_add(width / 2), work: 0 },
                    (Err(Halt), work) => SolverStage::Proof { width, work },
                }
            }
            SolverStage::Done => return,
        };
        // The slack covers a step too short to count, so that `work` always moves.
        self.work = self.work.saturating_add(budget.work().max(1));
        self.nodes = self.nodes.saturating_add(budget.nodes());
    }

    fn seek_goal(&mut self, budget: &Budget<'_>, breadth: Breadth) -> Result<Option<SolverStage>, Halt> {
        match self.task.clone() {
            Some(task) => self.pursue(&task, budget).map(|()| None),
            None if self.is_shortening => self.shorten(budget, breadth),
            None => self.seek_cost(budget, breadth),
        }
    }

    fn seek_cost(&mut self, budget: &Budget<'_>, breadth: Breadth) -> Result<Option<SolverStage>, Halt> {
        match breadth {
            Breadth::Beam(width) => self.widen(budget, width)?,
            Breadth::Full => self.prove(budget)?,
        }
        Ok(None)
    }

    /// Seeks a strategy within a call fewer than the best so far. If a full search finds none, the
    /// worst case is settled and the search turns to the total.
    fn shorten(&mut self, budget: &Budget<'_>, breadth: Breadth) -> Result<Option<SolverStage>, Halt> {
        let calls_left = self.calls_allowed();
        let shorter = Searcher::new(&self.problem, budget, breadth).strategy(&self.candidates, calls_left)?;
        if shorter.is_some() {
            self.best = shorter;
        } else if breadth != Breadth::Full {
            return Ok(None);
        } else if self.best.is_some() {
            self.is_shortening = false;
        } else {
            self.lower = IMPOSSIBLE;
            return Ok(Some(SolverStage::Done));
        }
        Ok(Some(SolverStage::FIRST_BEAM))
    }

    pub(super) fn calls_allowed(&self) -> CallsLeft {
        match self.best.as_ref().filter(|_| self.problem.goal.least_worst) {
            Some(best) => CallsLeft(best.tally().worst() as u8 - u8::from(self.is_shortening)),
            None if self.problem.size_bound.is_priced() => {
                CallsLeft(self.problem.size_bound.prices.len() as u8 - 1)
            }
            None => self.problem.goal.calls_left(),
        }
    }

    /// What the best strategy so far costs.
    pub(super) fn upper(&self) -> Cost {
        self.best.as_ref().map_or(IMPOSSIBLE, |best| self.problem.cost_of(best, self.calls_allowed()))
    }

    /// Whether the proof is so short that a strategy to fall back on would only delay it.
    fn is_quick(&self) -> bool {
        !self.is_shortening && self.problem.space.codes.len() <= QUICK_GAME
    }

    fn is_provable(&self) -> bool {
        self.candidates.len()
            <= if self.problem.goal.possible_only { PROVABLE_BY_CANDIDATES } else { PROVABLE }
    }

    fn root(&self) -> Key<'_> {
        self.problem.key(&self.candidates, self.calls_allowed())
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
        let calls = self.calls_allowed();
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
        let (upper, calls) = (self.upper(), self.calls_allowed());
        let root = self.problem.key(&self.candidates, calls);
        let rise = root.set.len() as Cost / 256 * self.problem.size_bound.dearest(calls, 10);
        while !self.is_provable() && upper < IMPOSSIBLE && self.lower < upper {
            self.lower = searcher.search(root, upper.min(self.lower + rise))?.lower;
        }
        self.best = searcher.strategy(&self.candidates, calls)?;
        self.lower = self.upper();
        Ok(())
    }

    /// The least, over the first calls, of what is proven about their parts.
    fn bound_from_table(&self, should_stop: StopCheck<'_>) -> Result<Cost, Halt> {
        if self.is_done() || self.candidates.len() < self.problem.space.rules.code_count() {
            return Err(Halt);
        }
        let budget = Budget::new(u64::MAX, should_stop);
        let root = self.root();
        let Problem { table, size_bound, .. } = &self.problem;
        let calls_left = root.calls_left.after_call();
        let by_size = |part: &[Code]| size_bound.least_cost(part.len(), calls_left);
        let gain = |part: &[Code]| {
            table.get(self.problem.key(part, calls_left)).map_or(0, |known| known.lower - by_size(part))
        };
        let calls = Searcher::new(&self.problem, &budget, Breadth::Full).calls_to_try(root, IMPOSSIBLE)?;
        let bounds = calls.iter().map(|bounded| {
            let partition = Partition::new(root.set, bounded.call);
            size_bound.least_cost_of_split(root.set.len(), &partition, root.calls_left)
                + partition.misses().map(gain).sum::<Cost>()
        });
        bounds.min().filter(|&bound| bound < IMPOSSIBLE / 2).ok_or(Halt)
    }
}
