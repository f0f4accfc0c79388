//! The search against brute force, which prunes nothing.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use itertools::Itertools;
use numeron_rules::{Code, Reply, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use super::bounds_table::Key;
use super::call_scan::{CallScanner, Wanted};
use super::sieve::{Gains, Sieve};
use super::size_bound::IMPOSSIBLE;
use super::{CallsLeft, Goal, Longest, Problem, Proof, Solver, least_distinct_totals};
use crate::kernel::Reach;
use crate::partition::Partition;
use crate::space::Space;
use crate::tally::Tally;
use crate::testing::{config, position, rules};
use crate::tree::Tree;

type Memo = HashMap<(Vec<Code>, Option<u8>), Option<u32>>;

fn brute_force(rules: Rules, set: &[Code], goal: Goal, memo: &mut Memo) -> Option<u32> {
    if let Some(&total) = memo.get(&(set.to_vec(), goal.max_calls)) {
        return total;
    }
    let calls = if goal.possible_only { set.to_vec() } else { rules.calls() };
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

/// The most races won over both seats by the secrets of `set`, from call `number` on.
fn most_wins(
    rules: Rules,
    set: &[Code],
    number: usize,
    opponent: &[usize],
    memo: &mut HashMap<(Vec<Code>, usize), u64>,
) -> u64 {
    if let Some(&wins) = memo.get(&(set.to_vec(), number)) {
        return wins;
    }
    let by_hit: u64 =
        opponent.iter().map(|&theirs| u64::from(number <= theirs) + u64::from(number < theirs)).sum();
    let mut most = 0;
    for call in rules.calls() {
        let parts = set
            .iter()
            .copied()
            .filter(|&secret| secret != call)
            .into_group_map_by(|&secret| call.score(secret));
        if parts.values().all(|part| part.len() < set.len()) {
            let later: u64 =
                parts.values().map(|part| most_wins(rules, part, number + 1, opponent, memo)).sum();
            most = most.max(later + if set.contains(&call) { by_hit } else { 0 });
        }
    }
    memo.insert((set.to_vec(), number), most);
    most
}

/// The fewest secrets of `set` that need the last of so many calls.
fn fewest_longest(rules: Rules, set: &[Code], calls: u8, memo: &mut Memo) -> Option<u32> {
    if calls == 1 {
        return (set.len() == 1).then_some(1);
    }
    if let Some(&fewest) = memo.get(&(set.to_vec(), Some(calls))) {
        return fewest;
    }
    let after = |call| {
        Partition::new(set, call)
            .misses()
            .map(|part| fewest_longest(rules, part, calls - 1, memo))
            .sum::<Option<u32>>()
    };
    let fewest = rules.calls().into_iter().filter_map(after).min();
    memo.insert((set.to_vec(), Some(calls)), fewest);
    fewest
}

fn most_replies(part: &[Code], calls: &[Code]) -> usize {
    let bit = |reply: Reply| 1_u64 << (8 * reply.eat() + reply.bite());
    let replies =
        |&call: &Code| part.iter().fold(0, |seen, &secret| seen | bit(call.score(secret))).count_ones();
    calls.iter().map(replies).max().unwrap() as usize
}

/// Runs a search to its end in short steps, each of which starts from the last one's checkpoint.
fn finish_through_checkpoints(new: impl Fn() -> Solver) -> Solver {
    let mut solver = new();
    while !solver.is_done() {
        solver.step(100_000, &|| false);
        solver = new().resume(&solver.checkpoint()).unwrap();
    }
    solver
}

proptest! {
    #![proptest_config(config(40))]

    /// Brute force counts the replies of each part to every call. No bound may take two calls to hit fewer.
    #[test]
    fn the_reach_holds_for_every_part_and_call((rules, set) in position(33_000, 400), call: Index) {
        prop_assume!(!rules.eat_only());
        let (space, calls) = (Space::of(rules), rules.calls());
        let (call, kinship, mut reach) = (*call.get(&calls), space.kinship().unwrap(), Reach::default());
        reach.load(kinship, &set, &space.replies_by_common);
        for (reply, part) in Partition::new(&set, call).parts() {
            let bound = reach.of(kinship.family_of(call).into())[usize::from(reply.eat() + reply.bite())];
            prop_assert!(most_replies(part, &calls) <= bound.into());
        }
    }

    /// The sieve finds no more in a part than a plain count of its replies to every call does, and just as much
    /// where only candidates may be called.
    #[test]
    fn the_sieve_gains_only_what_a_count_of_replies_does((rules, set) in position(3200, 120), possible_only: bool) {
        prop_assume!(set.len() > 2 && rules.digits() < 6);
        let mut problem = Problem::new(rules, Goal { possible_only, ..Goal::default() }, set.len());
        problem.kinship = problem.space.kinship();
        let key = Key::new(&set, CallsLeft::UNLIMITED);
        let calls = CallScanner::new(&problem).scan(key, IMPOSSIBLE, Wanted::All).calls;
        let in_two_calls = problem.size_bound.within_two_calls() as usize;
        for bounded in calls.iter().step_by(calls.len().div_ceil(3)) {
            let partition = Partition::new(&set, bounded.call);
            let shortfall = |part: &[Code]| {
                let other = if possible_only { 0 } else { most_replies(part, &rules.calls()) - 1 };
                (part.len().min(in_two_calls) - most_replies(part, part).max(other)) as u64
            };
            let by_size = problem.size_bound.least_cost_of_split(set.len(), &partition, key.calls_left);
            let counted = |sizes: RangeInclusive<usize>| {
                by_size + partition.misses().filter(|part| sizes.contains(&part.len())).map(shortfall).sum::<u64>()
            };
            let refutes = |beta| Sieve::default().refutes(&problem, problem.kinship.unwrap(), key, bounded, beta, &mut Gains::default());
            prop_assert!(!refutes(counted(1..=set.len()) + 1));
            prop_assert!(!possible_only || refutes(counted(4..=40)));
        }
    }

    #[test]
    fn a_job_that_is_split_again_ends_as_it_would_whole(rules in rules(130), job: Index, share: Index, is_limited: bool) {
        let to_beat = Tree::grow(&rules.codes(), &|set| set[0]);
        let goal = Goal { max_calls: is_limited.then_some(to_beat.tally().worst() as u8), ..Goal::default() };
        let mut proof = Proof::new(rules, goal, to_beat).unwrap();
        prop_assume!(!proof.jobs().is_empty());
        let (index, mut whole) = (job.index(proof.jobs().len()), proof.clone());
        whole.record(index, &finish_through_checkpoints(|| proof.solver(index)));
        let shares = proof.split(index, 4).unwrap();
        if !shares.is_empty() {
            proof.split(shares.start + share.index(shares.len()), 3);
        }
        let mut proof = Proof::read(&proof.text()).unwrap();
        while let Some(next) = proof.open_jobs().into_iter().rfind(|&open| open == index || open >= shares.start) {
            prop_assert!(proof.jobs()[index].lower <= whole.jobs()[index].lower);
            proof.record(next, &finish_through_checkpoints(|| proof.solver(next)));
        }
        prop_assert_eq!((proof.jobs()[index].lower, proof.best().total()), (whole.jobs()[index].lower, whole.best().total()));
    }

    #[test]
    fn jobs_prove_what_one_search_does(rules in rules(130), possible_only: bool, is_limited: bool) {
        let to_beat = Tree::grow(&rules.codes(), &|set| set[0]);
        let max_calls = is_limited.then_some(to_beat.tally().worst() as u8);
        let goal = Goal { max_calls, possible_only, least_worst: false };
        let least = finish_through_checkpoints(|| Solver::new(rules, &rules.codes(), goal)).lower_bound().unwrap();
        let mut proof = Proof::read(&Proof::new(rules, goal, to_beat).unwrap().text()).unwrap();
        for index in (0..proof.jobs().len()).rev() {
            prop_assert!(proof.lower_bound() <= least);
            proof.record(index, &finish_through_checkpoints(|| proof.solver(index)));
            prop_assert!(proof.jobs()[index].is_done());
        }
        prop_assert_eq!((proof.lower_bound(), proof.best().total()), (least, least));
        prop_assert!(Proof::new(rules, goal, proof.best()).is_some());
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn no_strategy_wins_more_races((rules, set) in position(64, 16), opponent in proptest::collection::vec(1..7_usize, 1..9)) {
        let most = most_wins(rules, &set, 1, &opponent, &mut HashMap::new());
        let tally = Tally::from_iter(opponent.iter().copied());
        let solver = finish_through_checkpoints(|| Solver::new(rules, &set, Goal::default()).against(&tally).unwrap());
        let wins = solver.wins().unwrap();
        prop_assert_eq!((wins.best, wins.bound, wins.games), (most, most, 2 * (set.len() * opponent.len()) as u64));
    }

    #[test]
    fn no_strategy_leaves_fewer_to_the_last_call((rules, set) in position(64, 20), max_calls in proptest::option::of(1..6_u8)) {
        let mut memo = Memo::new();
        let mut within = |calls| Some((usize::from(calls), u64::from(fewest_longest(rules, &set, calls, &mut memo)?)));
        let fewest = match max_calls {
            Some(calls) => within(calls),
            None => (1..).find_map(within),
        };
        let goal = Goal { max_calls, least_worst: max_calls.is_none(), possible_only: false };
        let found = finish_through_checkpoints(|| Solver::new(rules, &set, goal).for_fewest_longest()).longest();
        prop_assert_eq!(found, fewest.map(|(calls, secrets)| Longest { calls, secrets, bound: secrets }));
    }

    #[test]
    fn the_least_worst_case_comes_before_the_total(
        (rules, set) in position(64, 16),
        max_calls in proptest::option::of(0..6_u8),
        possible_only: bool,
    ) {
        let goal = Goal { max_calls, possible_only, least_worst: true };
        let mut memo = Memo::new();
        let within = |calls| Some((usize::from(calls), brute_force(rules, &set, Goal { max_calls: Some(calls), ..goal }, &mut memo)?));
        let least = (1..=max_calls.unwrap_or(16)).find_map(within);
        let solver = finish_through_checkpoints(|| Solver::new(rules, &set, goal));
        prop_assert_eq!(solver.best().map(|tree| (tree.tally().worst(), tree.total())), least);
        prop_assert_eq!(solver.lower_bound(), least.map(|(_, total)| total));
    }

    #[test]
    fn the_ranking_holds_every_call_that_is_good_enough((rules, set) in position(64, 12)) {
        prop_assume!(set.len() > 1);
        let mut memo = Memo::new();
        let totals = rules.calls().into_iter().filter_map(|call| Some((call, starting_with(rules, &set, call, Goal::default(), &mut memo)?)));
        let all = totals.sorted_by_key(|&(call, total)| (total, !set.contains(&call), call)).collect_vec();
        let top = least_distinct_totals(rules, &set, 5, 1, u64::MAX).unwrap();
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
        let goal = Goal { max_calls, possible_only, least_worst: false };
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

/// Stored bookmarks and shares would mean other calls if this changed.
#[test]
fn the_estimate_of_a_call_keeps_its_value() {
    let rules = Rules::default();
    let (problem, set) = (Problem::new(rules, Goal::default(), 100), &rules.codes()[..100]);
    let calls =
        CallScanner::new(&problem).scan(Key::new(set, CallsLeft::UNLIMITED), IMPOSSIBLE, Wanted::All).calls;
    assert_eq!([calls[0].estimate, calls[calls.len() - 1].estimate], [461478549815756, 569437874255697]);
}
