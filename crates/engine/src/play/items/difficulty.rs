//! Weighted sets of candidates, and how hard each is to finish.

use itertools::Itertools;
use numeron_rules::{Board, Code, Question};

use crate::play::memo::total_weight;

/// A candidate with its weight.
pub(super) type Weighted = (Code, u64);

/// The weight of each reply, by EAT and BITE.
fn weights_by_reply(set: &[Weighted], call: Code) -> [u64; 49] {
    let mut weights = [0; 49];
    for &(secret, weight) in set {
        let reply = call.score(secret);
        weights[usize::from(7 * reply.eat() + reply.bite())] += weight;
    }
    weights
}

/// Lower is better: the information left after the call, less a bonus for the chance to hit.
pub(super) fn call_cost(set: &[Weighted], call: Code) -> f64 {
    let weights = weights_by_reply(set, call);
    let information: f64 = weights
        .iter()
        .filter(|&&weight| weight > 1)
        .map(|&weight| weight as f64 * libm::log2(weight as f64))
        .sum();
    information - 3.0 * weights[7 * call.length()] as f64
}

/// The best of a few candidates: the fewer, the larger the set.
pub(super) fn quick_call(set: &[Weighted]) -> Code {
    let tried = set.iter().step_by(set.len().div_ceil((1200 / set.len()).clamp(1, 16)));
    let costs = tried.map(|&(call, _)| (call_cost(set, call), call));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the set has a candidate").1
}

/// The calls, summed by weight, that quick play takes.
fn total_calls(set: &mut [Weighted]) -> u64 {
    match *set {
        [(_, only)] => only,
        [(_, a), (_, b)] => a + b + a.min(b),
        _ => {
            let (call, own): (Code, u64) = (quick_call(set), set.iter().map(|&(_, weight)| weight).sum());
            set.sort_by_cached_key(|&(secret, _)| call.score(secret));
            let parts = set.chunk_by_mut(|a, b| call.score(a.0) == call.score(b.0));
            own + parts.filter(|part| part[0].0 != call).map(total_calls).sum::<u64>()
        }
    }
}

/// The difficulty of a set: the calls that quick play takes, on average.
pub(super) fn difficulty(set: impl Iterator<Item = Weighted>) -> f64 {
    let mut set = set.collect_vec();
    total_calls(&mut set) as f64 / set.iter().map(|&(_, weight)| weight).sum::<u64>() as f64
}

/// The chance and the candidates of each answer to a question, a hit aside.
pub(super) fn answers(board: &Board, question: Question) -> Vec<(f64, Vec<Weighted>)> {
    let total = total_weight(board);
    let answered =
        board.weighted().map(|entry| (question.answer(entry.0), entry)).filter(|(clue, _)| !clue.is_hit());
    let sorted = answered.sorted_by_key(|&(clue, _)| clue).collect_vec();
    let parts =
        sorted.chunk_by(|a, b| a.0 == b.0).map(|part| part.iter().map(|&(_, entry)| entry).collect_vec());
    parts.map(|part| (part.iter().map(|&(_, weight)| weight).sum::<u64>() as f64 / total, part)).collect()
}
