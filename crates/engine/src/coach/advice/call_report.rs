//! The advisor's figures for one call.

use std::collections::BTreeMap;

use numeron_rules::{Board, Code, Reply, Spelt};
use numeron_search::Split;
use serde::Serialize;

use crate::play::analysis::figures::{Chance, Expected};
use crate::play::memo::total_weight;

/// How one call would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CallReport {
    /// The call.
    pub call: Spelt<Code>,
    /// Whether it is a candidate.
    pub possible: bool,
    /// The most candidates that it may leave.
    pub worst: usize,
    /// The candidates that give each reply.
    pub parts: BTreeMap<Reply, usize>,
    /// The chance that it hits.
    pub hit: f64,
    /// The calls needed, this one included. Left out for one-step strategies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Expected>,
    /// The chance to win with it, in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Chance>,
    /// How many other calls do just the same, being relabellings of it. It is 0 for a call that was asked about.
    pub alike: usize,
}

impl CallReport {
    /// What the board alone says of each call.
    pub(super) fn of_each(board: &Board, calls: &[Code]) -> Vec<CallReport> {
        let total = total_weight(board);
        let report = |split: Split| CallReport {
            call: board.rules().spell(split.call),
            possible: split.can_hit(),
            worst: split.sizes.iter().map(|&(_, size)| size).max().unwrap_or(0),
            hit: board.weight_of(split.call) as f64 / total,
            parts: map_of(split.sizes),
            expected: None,
            win: None,
            alike: 0,
        };
        Split::of_each(board.rules(), board.candidates(), calls).into_iter().map(report).collect()
    }
}

/// As `collect`, which would bring a sort of its own for each kind of entry to the static site.
pub(super) fn map_of<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}
