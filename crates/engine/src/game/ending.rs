//! How a game ended, and why.

use numeron_rules::{Outcome, Seat};
use serde::{Deserialize, Serialize};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EndReason {
    /// The winner called the secret.
    Hit,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Clock,
    /// Both hit in the same round.
    Draw,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Why it ended.
    pub reason: EndReason,
    /// The winner, or `None` for a draw.
    pub winner: Option<Seat>,
}

impl Ending {
    /// The referee has no clock, so it knows a loss on time as a resignation.
    pub(super) fn of(outcome: Outcome, timed_out: bool) -> Ending {
        let reason = match outcome {
            Outcome::Hit(_) => EndReason::Hit,
            Outcome::Resigned(_) if timed_out => EndReason::Clock,
            Outcome::Resigned(_) => EndReason::Resignation,
            _ => EndReason::Draw,
        };
        Ending { reason, winner: outcome.winner() }
    }
}
