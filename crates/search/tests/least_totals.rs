//! Least totals from outside the project, each proven from nothing.

use numeron_rules::Rules;
use numeron_search::{Goal, Longest, Solver};

fn goal(max_calls: Option<u8>, possible_only: bool) -> Goal {
    let mut goal = Goal::default();
    (goal.max_calls, goal.possible_only) = (max_calls, possible_only);
    goal
}

fn solver(digits: usize, symbols: usize, repeats: bool, goal: Goal) -> Solver {
    let rules = Rules::new(digits, symbols, repeats).unwrap();
    Solver::new(rules, &rules.codes(), goal)
}

fn finish(mut solver: Solver) -> Solver {
    while !solver.is_done() {
        solver.step(u64::MAX, &|| false);
    }
    solver
}

fn total(solver: &Solver) -> Option<u64> {
    solver.best().map(|tree| tree.tally().total())
}

#[test]
fn every_known_least_total() {
    let free = Goal::default();
    for (digits, symbols, repeats, goal, least) in [
        (2, 10, false, free, Some(451)),
        (3, 5, false, free, Some(196)),
        (3, 7, false, free, Some(836)),
        (3, 10, false, free, Some(3575)),
        (3, 10, false, goal(Some(6), false), Some(3576)),
        (3, 10, false, goal(Some(5), false), None),
        (4, 6, false, free, Some(1446)),
        (4, 8, false, free, Some(7817)),
        (4, 10, false, free, Some(26274)), // Tanaka, 1996
        (4, 10, false, goal(Some(6), false), None),
        (4, 6, true, free, Some(5625)), // Koyama and Lai, 1993
        (4, 6, true, goal(Some(5), false), Some(5626)),
        (4, 6, true, goal(None, true), Some(5660)),
        (4, 7, true, free, Some(11228)), // Ville, 2013
    ] {
        let solved = finish(solver(digits, symbols, repeats, goal).with_threads());
        assert_eq!(
            (total(&solved), solved.lower_bound().map(u64::from)),
            (least, least),
            "{digits} of {symbols}"
        );
    }
}

#[test]
fn every_known_count_of_longest_games() {
    // The last is Slovesnov's.
    for (digits, symbols, repeats, calls, secrets) in
        [(3, 6, false, 5, 3), (3, 10, false, 6, 165), (4, 6, true, 5, 539)]
    {
        let goal = Goal { least_worst: true, ..Goal::default() };
        let solved = finish(solver(digits, symbols, repeats, goal).for_fewest_longest());
        assert_eq!(solved.longest(), Some(Longest { calls, secrets, bound: secrets }));
    }
}

#[test]
fn a_halted_search_goes_on_from_the_call_at_which_it_stopped() {
    let rules = Rules::new(4, 10, false).unwrap();
    let (codes, mut steps) = (rules.codes(), 0);
    let one_and_one = rules.replies().find(|reply| (reply.eat(), reply.bite()) == (1, 1)).unwrap();
    let set = Vec::from_iter(codes.iter().copied().filter(|&secret| codes[0].score(secret) == one_and_one));
    let new = || Solver::new(rules, &set, Goal::default());
    let (whole, mut halted) = (finish(new()), new());
    while !halted.is_done() {
        halted.step(50_000, &|| false);
        steps += usize::from(halted.checkpoint().contains("bookmark"));
        halted = new().resume(&halted.checkpoint()).unwrap();
    }
    assert!(steps > 0);
    assert_eq!(halted.best(), whole.best());
}

#[test]
fn threads_and_eviction_change_no_strategy() {
    let new = || solver(4, 9, false, Goal::default());
    let alone = finish(new());
    assert_eq!(finish(new().with_threads()).best(), alone.best());
    let cramped = finish(new().with_memory(1 << 20));
    assert!(cramped.nodes() > alone.nodes());
    assert_eq!(cramped.best(), alone.best());
}

#[test]
fn more_work_narrows_the_bounds_and_a_checkpoint_keeps_them() {
    let new = || solver(4, 9, false, Goal::default());
    let mut solver = new();
    let mut bounds = Vec::new();
    while !solver.is_done() {
        solver.step(200_000, &|| false);
        bounds.push((solver.lower_bound().unwrap(), total(&solver).unwrap()));
        solver = new().resume(&solver.checkpoint()).unwrap();
    }
    assert!(
        bounds.len() > 5 && bounds.windows(2).all(|pair| pair[0].0 <= pair[1].0 && pair[0].1 >= pair[1].1)
    );
    assert_eq!(solver.best(), finish(new()).best());
}

#[test]
fn a_search_that_is_stopped_at_once_still_has_a_whole_strategy() {
    let mut solver = solver(5, 10, false, Goal::default());
    solver.step(u64::MAX, &|| true);
    assert_eq!(solver.best().unwrap().tally().games(), 30240);
    assert!(!solver.is_done());
}

#[test]
fn a_first_strategy_keeps_within_its_work_by_being_plainer() {
    let first = |work| {
        let mut solver = solver(5, 10, false, Goal::default());
        solver.step(work, &|| false);
        total(&solver).unwrap()
    };
    assert!(first(1_000_000) > first(u64::MAX));
}
