//! From costs to whole strategies.

use numeron_rules::Code;

use super::bounds_table::{CostBounds, Key};
use super::search::{Breadth, Searcher};
use super::size_bound::IMPOSSIBLE;
use super::{CallsLeft, Cost};
use crate::budget::Halt;
use crate::partition::Partition;
use crate::tree::Tree;

impl Searcher<'_> {
    /// The best strategy that this breadth finds, if there is one.
    pub fn strategy(&mut self, set: &[Code], calls_left: CallsLeft) -> Result<Option<Tree>, Halt> {
        if let [secret] = *set {
            return Ok((calls_left.0 > 0).then(|| Tree::leaf(secret)));
        }
        let Some(call) = self.best_call(self.problem.key(set, calls_left))? else { return Ok(None) };
        self.strategy_from(call, set, calls_left)
    }

    /// The like for strategies that start with `call`.
    pub fn strategy_from(
        &mut self,
        call: Code,
        set: &[Code],
        calls_left: CallsLeft,
    ) -> Result<Option<Tree>, Halt> {
        let partition = Partition::new(set, call);
        let parts: Vec<&[Code]> = partition.misses().collect();
        let subtrees = self.for_each_part(set.len(), &parts, |searcher, part| {
            searcher.strategy(part, calls_left.after_call())
        });
        let subtrees: Option<Vec<Tree>> = subtrees.into_iter().collect::<Result<_, Halt>>()?;
        Ok(subtrees.map(|subtrees| Tree::join(&partition, subtrees)))
    }

    /// Which best call the table holds depends on the order of events. A full search takes the first
    /// call that reaches the cost instead, so that any number of threads gives the same strategy.
    fn best_call(&mut self, key: Key<'_>) -> Result<Option<Code>, Halt> {
        if self.problem.size_bound.least_cost(key.set.len(), key.calls_left) == IMPOSSIBLE {
            return Ok(None);
        }
        if key.set.len() == 2 {
            return Ok(Some(key.set[0]));
        }
        let known = self.search(key, IMPOSSIBLE)?;
        if known.upper == IMPOSSIBLE || known.is_first_best || self.breadth != Breadth::Full {
            return Ok((known.upper < IMPOSSIBLE).then_some(known.call));
        }
        let calls = self.calls_to_try(key, known.upper + 1)?;
        for (index, bounded) in calls.iter().enumerate() {
            if self.try_listed(key, bounded, index, known.upper + 1)? == known.upper {
                self.problem
                    .table
                    .learn(key, CostBounds { call: bounded.call, is_first_best: true, ..known });
                return Ok(Some(bounded.call));
            }
        }
        unreachable!("some call has the least cost, and its bound is no higher")
    }

    /// Improves a strategy from its leaves up, so that a halt keeps every gain made so far.
    pub fn refine(&mut self, tree: &Tree, set: &[Code], calls_left: CallsLeft) -> (Tree, Result<(), Halt>) {
        let key = self.problem.key(set, calls_left);
        if self.problem.cost_of(tree, calls_left) == self.problem.size_bound.least_cost(set.len(), calls_left)
        {
            return (tree.clone(), Ok(()));
        }
        let partition = Partition::new(set, tree.call());
        let parts: Vec<(&[Code], &Tree)> =
            partition.parts().filter_map(|(reply, part)| Some((part, tree.after(reply)?))).collect();
        let refine = |searcher: &mut Self, &(part, subtree): &(&[Code], &Tree)| {
            searcher.refine(subtree, part, calls_left.after_call())
        };
        let (subtrees, outcomes): (Vec<Tree>, Vec<_>) =
            self.for_each_part(set.len(), &parts, refine).into_iter().unzip();
        let tree = Tree::join(&partition, subtrees);
        match outcomes
            .into_iter()
            .collect::<Result<(), Halt>>()
            .and_then(|()| self.better_than(key, self.problem.cost_of(&tree, calls_left)))
        {
            Ok(better) => (better.unwrap_or(tree), Ok(())),
            Err(halt) => (tree, Err(halt)),
        }
    }

    fn better_than(&mut self, key: Key<'_>, cost: Cost) -> Result<Option<Tree>, Halt> {
        self.meter.check()?;
        if self.search(key, cost)?.upper >= cost {
            return Ok(None);
        }
        Ok(self
            .strategy(key.set, key.calls_left)?
            .filter(|tree| self.problem.cost_of(tree, key.calls_left) < cost))
    }
}
