//! The best strategy for a position that can be had at once.

use numeron_rules::{Code, Rules};

use crate::{Goal, Partition, Solver, Tree};

/// A whole strategy for some candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The strategy.
    pub tree: Tree,
    /// Whether no strategy has a lower total. If not, its total is only an upper bound.
    pub proven: bool,
}

/// Up to this size a proof is quick even with 5 digits, and worth more than an unproven book.
const QUICKLY_PROVEN: usize = 30;

impl Plan {
    /// The book's strategy for `candidates`, or else the best that about `work` finds, in the units
    /// of [`Solver::work`].
    ///
    /// # Panics
    /// If there is no candidate.
    pub fn optimal(rules: Rules, candidates: &[Code], work: u64) -> Plan {
        if let Some(plan) =
            (candidates.len() > QUICKLY_PROVEN).then(|| Plan::from_book(rules, candidates)).flatten()
        {
            return plan;
        }
        let mut solver = Solver::new(rules, candidates, Goal::default());
        loop {
            solver.step(work.saturating_sub(solver.work()), &|| false);
            if solver.is_done() || solver.work() >= work {
                let tree = solver.best().expect("one step finds a strategy").clone();
                return Plan { tree, proven: solver.is_done() };
            }
        }
    }

    /// The like for strategies that start with `call`.
    pub fn starting_with(rules: Rules, candidates: &[Code], call: Code, work: u64) -> Plan {
        let partition = Partition::new(candidates, call);
        let share = |part: &[Code]| work / candidates.len() as u64 * part.len() as u64;
        let plans: Vec<Plan> =
            partition.misses().map(|part| Plan::optimal(rules, part, share(part))).collect();
        let proven = plans.iter().all(|plan| plan.proven);
        Plan { tree: Tree::join(&partition, plans.into_iter().map(|plan| plan.tree).collect()), proven }
    }
}
