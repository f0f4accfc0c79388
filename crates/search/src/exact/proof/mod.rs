//! A proof split into jobs that need nothing from each other.
//!
//! To beat a given strategy, another must make a different first call, or do better after one of
//! the replies to the same. A job takes one such call, first or second, and either refutes it or
//! finds the best strategy that makes it.

mod list;
mod split;

use numeron_rules::{Code, Row, Rules};
use split::Split;

use super::call_scan::{CallScanner, Wanted};
use super::job::{Calls, Job, Task};
use super::solver::SolverStage;
use super::{Goal, Problem, Solver};
use crate::order::ranked;
use crate::partition::Partition;
use crate::symmetry::Symmetry;
use crate::tree::Tree;

/// The proof of a game's least total, as jobs that may run anywhere and in any order.
///
/// ```
/// use numeron_rules::Rules;
/// use numeron_search::{Goal, Proof, Tree};
///
/// let rules = Rules::default();
/// let to_beat = Tree::grow(&rules.codes(), &|set| set[0]);
/// let mut proof = Proof::new(rules, Goal::default(), to_beat).expect("it is a whole strategy");
/// for index in 0..proof.jobs().len() {
///     let mut solver = proof.solver(index);
///     while !solver.is_done() {
///         solver.step(u64::MAX, &|| false);
///     }
///     proof.record(index, &solver);
/// }
/// assert_eq!((proof.lower_bound(), proof.best().tally().total()), (3575, 3575));
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    rules: Rules,
    goal: Goal,
    to_beat: Tree,
    /// The jobs of first and second calls, and then those of each split.
    jobs: Vec<Job>,
    splits: Vec<Split>,
}

impl Proof {
    /// The jobs that prove `to_beat` best or improve it, the longest first. The better it is, the
    /// shorter they are. `None` unless it is a strategy for the whole game that meets the goal, and
    /// the goal is the least total.
    pub fn new(rules: Rules, goal: Goal, to_beat: Tree) -> Option<Proof> {
        let mut proof =
            Proof::without_jobs(rules, goal, &to_beat.listing()).filter(|proof| proof.to_beat == to_beat)?;
        let problem = Problem::new(rules, goal, rules.code_count());
        let mut scanner = CallScanner::new(&problem);
        for (after, tree) in ranked(positions(&to_beat), |(_, tree)| -i64::from(tree.total())) {
            let (set, limit) = (proof.candidates(&after), tree.total());
            let key = problem.key(&set, proof.goal_after(after.len()).calls_left());
            let calls = scanner.scan(key, limit.into(), Wanted::All).calls;
            let symmetry = Symmetry::of(problem.space, &set);
            let covered = if after.is_empty() { symmetry.orbits(vec![tree.call()]) } else { Vec::new() };
            let open = calls.into_iter().filter(|bounded| !covered.contains(&bounded.call));
            proof.jobs.extend(open.map(|open| Job {
                after: after.clone(),
                calls: Calls::One(open.call),
                limit,
                lower: open.bound as u32,
                better: None,
            }));
        }
        Some(proof)
    }

    fn without_jobs(rules: Rules, goal: Goal, listing: &[Code]) -> Option<Proof> {
        fn only_hits(tree: &Tree) -> bool {
            tree.can_hit() && tree.branches().iter().all(|(_, tree)| only_hits(tree))
        }
        let mut calls = listing.iter().copied().take_while(|&call| rules.check(call) == Ok(call));
        let to_beat = Tree::from_listing(&rules.codes(), &mut calls)?;
        let is_short = goal.max_calls.is_none_or(|most| to_beat.tally().worst() <= most.into());
        let fits = is_short && !goal.least_worst && (!goal.possible_only || only_hits(&to_beat));
        fits.then_some(Proof { rules, goal, to_beat, jobs: Vec::new(), splits: Vec::new() })
    }

    /// The game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The limits on its strategies.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Every job, as far as it is [recorded](Proof::record).
    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    fn candidates(&self, after: &[Row]) -> Vec<Code> {
        let mut codes = self.rules.codes();
        codes.retain(|&secret| after.iter().all(|row| row.call.score(secret) == row.reply));
        codes
    }

    /// What is left of the goal after so many rows.
    fn goal_after(&self, rows: usize) -> Goal {
        Goal { max_calls: self.goal.max_calls.map(|most| most.saturating_sub(rows as u8)), ..self.goal }
    }

    /// The search that does a job. It has a best strategy only if it has beaten the job's limit.
    ///
    /// # Panics
    /// If there is no such job.
    pub fn solver(&self, index: usize) -> Solver {
        let Job { ref after, calls, limit, lower, ref better } = self.jobs[index];
        let mut solver = Solver {
            task: Some(Task { calls, limit: limit.into(), parts: self.proven_parts(index) }),
            stage: if better.is_some() {
                SolverStage::Done
            } else {
                SolverStage::Proof { width: 0, work: u64::MAX }
            },
            lower: lower.into(),
            best: better.clone(),
            ..Solver::new(self.rules, &self.candidates(after), self.goal_after(after.len()))
        };
        if let Calls::Share(share) = calls {
            solver.problem.share = Some(share);
        }
        solver
    }

    /// Takes in what a job's [solver](Proof::solver) has found so far.
    ///
    /// # Panics
    /// If it is the solver of another job.
    pub fn record(&mut self, index: usize, solver: &Solver) {
        assert!(solver.subject() == self.solver(index).subject(), "the solver belongs to another job");
        let job = &mut self.jobs[index];
        job.lower = job.lower.max(solver.lower.min(job.limit.into()) as u32);
        job.better = job.better.take().or_else(|| solver.best.clone());
        self.pass_up(index);
    }

    /// The jobs of the first call, or of the second after a row.
    fn jobs_after(&self, after: &[Row]) -> impl Iterator<Item = &Job> {
        self.jobs[..self.first_jobs()].iter().filter(move |job| job.after == after)
    }

    /// The best strategy that the jobs have found together.
    pub fn best(&self) -> Tree {
        let best_after = |after: &[Row], own: &Tree| {
            let found = self.jobs_after(after).filter_map(|job| job.better.as_ref());
            [own].into_iter().chain(found).min_by_key(|tree| tree.total()).unwrap_or(own).clone()
        };
        let partition = Partition::new(&self.rules.codes(), self.to_beat.call());
        let subtrees = partition.parts().filter_map(|(reply, _)| {
            Some(best_after(&[Row { call: partition.call(), reply }], self.to_beat.after(reply)?))
        });
        best_after(&[], &Tree::join(&partition, subtrees.collect()))
    }

    /// A proven bound: no strategy has a lower total. Once every job is done, it is that of the best.
    pub fn lower_bound(&self) -> u32 {
        let least_after =
            |after: &[Row], own: u32| self.jobs_after(after).map(|job| job.lower).fold(own, u32::min);
        let later = positions(&self.to_beat).skip(1).map(|(after, tree)| least_after(&after, tree.total()));
        least_after(&[], self.rules.code_count() as u32 + later.sum::<u32>())
    }
}

/// The start of a strategy and each of its first rows, with what it does from there.
fn positions(strategy: &Tree) -> impl Iterator<Item = (Vec<Row>, &Tree)> {
    let later = strategy
        .branches()
        .iter()
        .map(|&(reply, ref tree)| (vec![Row { call: strategy.call(), reply }], tree));
    [(Vec::new(), strategy)].into_iter().chain(later)
}
