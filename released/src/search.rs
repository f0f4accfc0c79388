// Written by record-api.js.

use crate::names::*;

fn stop_check_alias<'a>(value: StopCheck<'a>) -> &'a (dyn std::ops::Fn() -> bool + Sync) {
    value
}
fn checkpoint_error_parts(value: CheckpointError) {
    match value {
        CheckpointError::OtherSearch => {}
        CheckpointError::Newer => {}
        CheckpointError::Damaged => {}
        _ => {}
    }
}
implements!(CheckpointError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display);
fn goal_parts(value: Goal) {
    let Goal { max_calls, possible_only, .. } = value;
    let _: Option<u8> = max_calls;
    let _: bool = possible_only;
}
implements!(Goal: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize, serde::Deserialize<'static>);
implements!(Solver: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe);
fn solver_checkpoint<'this>(this: &'this Solver) -> String {
    Solver::checkpoint(this)
}
fn solver_resume(this: Solver, text: &str) -> Result<Solver, CheckpointError> {
    Solver::resume(this, text)
}
const _: usize = Solver::DEFAULT_MEMORY;
fn solver_new(rules: Rules, candidates: &[Code], goal: Goal) -> Solver {
    Solver::new(rules, candidates, goal)
}
fn solver_with_memory(this: Solver, bytes: usize) -> Solver {
    Solver::with_memory(this, bytes)
}
fn solver_with_threads(this: Solver) -> Solver {
    Solver::with_threads(this)
}
fn solver_best<'this>(this: &'this Solver) -> Option<&'this Tree> {
    Solver::best(this)
}
fn solver_lower_bound<'this>(this: &'this Solver) -> Option<u32> {
    Solver::lower_bound(this)
}
fn solver_is_done<'this>(this: &'this Solver) -> bool {
    Solver::is_done(this)
}
fn solver_nodes<'this>(this: &'this Solver) -> u64 {
    Solver::nodes(this)
}
fn solver_work<'this>(this: &'this Solver) -> u64 {
    Solver::work(this)
}
fn solver_step<'this>(this: &'this mut Solver, most_work: u64, should_stop: StopCheck<'_>) {
    Solver::step(this, most_work, should_stop)
}
fn call_least_totals(rules: Rules, candidates: &[Code], count: usize, work: u64) -> Option<Vec<(Code, u32)>> {
    least_totals(rules, candidates, count, work)
}
fn measure_parts(value: Measure) {
    match value {
        Measure::LargestPart => {}
        Measure::ExpectedSize => {}
        Measure::Entropy => {}
        Measure::MostParts => {}
        _ => {}
    }
}
implements!(Measure: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash);
fn measure_best_calls(this: Measure, rules: Rules, candidates: &[Code]) -> Vec<Code> {
    Measure::best_calls(this, rules, candidates)
}
fn measure_lowest_best_call(this: Measure, rules: Rules, candidates: &[Code]) -> Option<Code> {
    Measure::lowest_best_call(this, rules, candidates)
}
fn measure_top_calls(this: Measure, rules: Rules, candidates: &[Code], count: usize) -> Vec<Code> {
    Measure::top_calls(this, rules, candidates, count)
}
implements!(Partition: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug);
fn partition_new(candidates: &[Code], call: Code) -> Partition {
    Partition::new(candidates, call)
}
fn partition_call<'this>(this: &'this Partition) -> Code {
    Partition::call(this)
}
fn partition_can_hit<'this>(this: &'this Partition) -> bool {
    Partition::can_hit(this)
}
fn partition_parts<'this>(this: &'this Partition) -> impl std::iter::Iterator<Item = (Reply, &'this [Code])> {
    Partition::parts(this)
}
fn partition_misses<'this>(this: &'this Partition) -> impl std::iter::Iterator<Item = &'this [Code]> {
    Partition::misses(this)
}
fn partition_largest<'this>(this: &'this Partition) -> usize {
    Partition::largest(this)
}
fn plan_parts(value: Plan) {
    let Plan { tree, proven } = value;
    let _: Tree = tree;
    let _: bool = proven;
}
implements!(Plan: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn plan_book(rules: Rules) -> Option<&'static Plan> {
    Plan::book(rules)
}
fn plan_book_text<'this>(this: &'this Plan) -> String {
    Plan::book_text(this)
}
fn plan_optimal(rules: Rules, candidates: &[Code], work: u64) -> Plan {
    Plan::optimal(rules, candidates, work)
}
fn plan_starting_with(rules: Rules, candidates: &[Code], call: Code, work: u64) -> Plan {
    Plan::starting_with(rules, candidates, call, work)
}
implements!(Race: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe);
fn race_with_book(rules: Rules) -> Race {
    Race::with_book(rules)
}
fn race_has_book(rules: Rules) -> bool {
    Race::has_book(rules)
}
fn race_new(rules: Rules) -> Race {
    Race::new(rules)
}
fn race_allow<'this>(this: &'this mut Race, work: u64) {
    Race::allow(this, work)
}
fn race_work<'this>(this: &'this Race) -> u64 {
    Race::work(this)
}
fn race_nodes<'this>(this: &'this Race) -> u64 {
    Race::nodes(this)
}
fn race_value<'this>(this: &'this mut Race, standing: Standing<'_>) -> Option<Share> {
    Race::value(this, standing)
}
fn race_value_of_call<'this>(this: &'this mut Race, standing: Standing<'_>, call: Code) -> Option<Share> {
    Race::value_of_call(this, standing, call)
}
fn race_best_among<'this>(
    this: &'this mut Race,
    standing: Standing<'_>,
    calls: &[Code],
    count: usize,
) -> Option<Vec<Code>> {
    Race::best_among(this, standing, calls, count)
}
fn race_top_calls<'this>(
    this: &'this mut Race,
    standing: Standing<'_>,
    count: usize,
) -> Option<Vec<(Code, Share)>> {
    Race::top_calls(this, standing, count)
}
fn share_parts(value: Share) {
    let Share { half_wins, pairs } = value;
    let _: u64 = half_wins;
    let _: u64 = pairs;
}
implements!(Share: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord);
fn share_chance(this: Share) -> f64 {
    Share::chance(this)
}
fn share_of_strategies(rules: Rules, seat: Seat, mine: &Tally, theirs: &Tally) -> Share {
    Share::of_strategies(rules, seat, mine, theirs)
}
fn standing_parts(value: Standing<'static>) {
    let Standing { mine, theirs, seat } = value;
    let _: &'static [Code] = mine;
    let _: &'static [Code] = theirs;
    let _: Seat = seat;
}
implements!(Standing<'static>: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug);
implements!(Tally: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::iter::FromIterator<usize>);
fn tally_record<'this>(this: &'this mut Tally, calls: usize) {
    Tally::record(this, calls)
}
fn tally_by_calls<'this>(this: &'this Tally) -> &'this [u64] {
    Tally::by_calls(this)
}
fn tally_games<'this>(this: &'this Tally) -> u64 {
    Tally::games(this)
}
fn tally_total<'this>(this: &'this Tally) -> u64 {
    Tally::total(this)
}
fn tally_mean<'this>(this: &'this Tally) -> f64 {
    Tally::mean(this)
}
fn tally_worst<'this>(this: &'this Tally) -> usize {
    Tally::worst(this)
}
implements!(Tree: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn tree_grow(candidates: &[Code], choose: &(impl std::ops::Fn(&[Code]) -> Code + Sync)) -> Tree {
    Tree::grow(candidates, choose)
}
fn tree_call<'this>(this: &'this Tree) -> Code {
    Tree::call(this)
}
fn tree_can_hit<'this>(this: &'this Tree) -> bool {
    Tree::can_hit(this)
}
fn tree_branches<'this>(this: &'this Tree) -> &'this [(Reply, Tree)] {
    Tree::branches(this)
}
fn tree_after<'this>(this: &'this Tree, reply: Reply) -> Option<&'this Tree> {
    Tree::after(this, reply)
}
fn tree_tally<'this>(this: &'this Tree) -> Tally {
    Tree::tally(this)
}
