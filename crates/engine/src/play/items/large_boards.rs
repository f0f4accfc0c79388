//! What a move makes of a board that is too large to play out, from a sample of its candidates.

use std::collections::BTreeMap;

use numeron_rules::{Board, Clue, Code};
use numeron_search::sample;

use crate::play::memo::total_weight;

/// The calls that quick play takes for each bit that it lacks, on large boards.
const CALLS_PER_BIT: f64 = 0.32;
/// The candidates sampled. They tell the chance of an answer to about 1%.
const SAMPLE: usize = 2000;

/// The difficulty of a board, from the information that it lacks.
pub(super) fn difficulty(board: &Board) -> f64 {
    let total = total_weight(board);
    let log_weight = |weight: u64| weight as f64 * libm::log2(weight as f64);
    let logs: f64 =
        if board.is_uniform() { 0.0 } else { board.weighted().map(|(_, weight)| log_weight(weight)).sum() };
    1.0 + CALLS_PER_BIT * (libm::log2(total) - logs / total)
}

/// The chance and the difficulty of each answer, or each CHANGE, that the secret may give.
pub(super) fn outcomes(board: &Board, clue_of: impl Fn(Code) -> Clue) -> Vec<(f64, f64)> {
    // For each clue, the weight of its secrets and their weighted sum of log weights afterwards.
    let mut sums = BTreeMap::<Clue, (f64, f64)>::new();
    for secret in sample(board.candidates(), SAMPLE) {
        let (clue, weight) = (clue_of(secret), board.weight_of(secret) as f64);
        let afterwards = weight_after_change(board, clue, secret).unwrap_or(weight);
        let sum = sums.entry(clue).or_default();
        *sum = (sum.0 + weight, sum.1 + weight * libm::log2(afterwards));
    }
    let (sampled, total) = (sums.values().map(|sum| sum.0).sum::<f64>(), total_weight(board));
    let outcome = |(weight, logs): (f64, f64)| {
        let bits = libm::log2(total * weight / sampled) - logs / weight;
        (weight / sampled, 1.0 + CALLS_PER_BIT * bits.max(0.0))
    };
    sums.into_values().map(outcome).collect()
}

/// If `clue` is a CHANGE that `secret` allows, the weight of a secret that it may become. A CHANGE
/// can be undone by another, so that is the mean weight of what it could become in its turn.
fn weight_after_change(board: &Board, clue: Clue, secret: Code) -> Option<f64> {
    let Clue::Change { .. } = clue else { return None };
    let sources = clue.successors(board.rules(), *clue.successors(board.rules(), secret).first()?);
    Some(sources.iter().map(|&source| board.weight_of(source) as f64).sum::<f64>() / sources.len() as f64)
}
