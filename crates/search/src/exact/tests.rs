//! The search against brute force, which prunes nothing.

use std::collections::HashMap;

use itertools::Itertools;
use numeron_rules::{Code, Rules};
use proptest::prelude::*;

use super::{Goal, Solver, least_totals};
use crate::testing::{config, position};

type Memo = HashMap<(Vec<Code>, Option<u8>), Option<u32>>;

fn brute_force(rules: Rules, set: &[Code], goal: Goal, memo: &mut Memo) -> Option<u32> {
    if let Some(&total) = memo.get(&(set.to_vec(), goal.max_calls)) {
        return total;
    }
    let calls = if goal.possible_only { set.to_vec() } else { rules.codes() };
    let least = calls.into_iter().filter_map(|call| starting_with(rules, set, call, goal, memo)).min();
    memo.insert((set.to_vec(), goal.max_calls), least);
    least
}

fn starting_with(rules: Rules, set: &[Code], call: Code, goal: Goal, memo: &mut Memo) -> Option<u32> {
    let after = Goal {
        max_calls: goal.max_calls.map_or(Some(None), |calls| calls.checked_sub(1).map(Some))?,
        ..goal
    };
    let parts =
        set.iter().copied().filter(|&secret| secret != call).into_group_map_by(|&secret| call.score(secret));
    let totals =
        parts.values().map(|part| (part.len() < set.len()).then(|| brute_force(rules, part, after, memo))?);
    Some(set.len() as u32 + totals.sum::<Option<u32>>()?)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_ranking_holds_every_call_that_is_good_enough((rules, set) in position(64, 12)) {
        prop_assume!(set.len() > 1);
        let mut memo = Memo::new();
        let totals = rules.codes().into_iter().filter_map(|call| Some((call, starting_with(rules, &set, call, Goal::default(), &mut memo)?)));
        let all = totals.sorted_by_key(|&(call, total)| (total, !set.contains(&call), call)).collect_vec();
        let top = least_totals(rules, &set, 5, u64::MAX).unwrap();
        prop_assert_eq!(&top, &all[..top.len()]);
        prop_assert!(top.len() == all.len() || top.len() >= 5 && all[top.len()].1 > top[top.len() - 1].1);
    }

    #[test]
    fn pruning_loses_no_strategy(
        (rules, set) in position(64, 20),
        max_calls in proptest::option::of(0..6_u8),
        possible_only: bool,
        memory in proptest::sample::select(vec![0, 20_000, 1 << 24]),
    ) {
        let goal = Goal { max_calls, possible_only };
        let least = brute_force(rules, &set, goal, &mut Memo::new());
        let mut solver = Solver::new(rules, &set, goal).with_memory(memory);
        while !solver.is_done() {
            solver.step(u64::MAX, &|| false);
            prop_assert!(least.is_none() || solver.lower_bound().is_some_and(|bound| Some(bound) <= least));
        }
        prop_assert_eq!(solver.lower_bound(), least);
        prop_assert_eq!(solver.best().map(|tree| tree.total()), least);
        if let Some(tally) = solver.best().map(|tree| tree.tally()) {
            prop_assert_eq!(tally.games(), set.len() as u64);
            prop_assert!(max_calls.is_none_or(|most| tally.worst() <= most.into()));
        }
    }
}
