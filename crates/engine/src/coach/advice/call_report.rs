//! The advisor's figures for one call.

use std::collections::BTreeMap;

use numeron_rules::{Board, Code, Reply};
use numeron_search::Partition;
use serde::Serialize;

use crate::play::analysis::figures::{Chance, Expected};
use crate::play::memo::total_weight;

/// How one call would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CallReport {
    /// The call.
    pub call: Code,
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
}

impl CallReport {
    pub(super) fn of(board: &Board, call: Code) -> CallReport {
        let partition = Partition::new(board.candidates(), call);
        CallReport {
            call,
            possible: partition.can_hit(),
            worst: partition.largest(),
            parts: partition.parts().map(|(reply, part)| (reply, part.len())).collect(),
            hit: board.weight_of(call) as f64 / total_weight(board),
            expected: None,
            win: None,
        }
    }
}
